/** A link in a sentence is often copied with the full stop or the bracket after it. */
export function withoutClosingPunctuation(text: string): string {
  // Base64's own signs stay.
  return text.replace(/(?:(?![-_=+/])[\p{P}\p{S}\s]){1,8}$/u, '');
}
