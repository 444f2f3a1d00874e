// Words acorn's errors as V8 does, and names the cause when the text is not JavaScript at all.

/** acorn's message, and V8's for the same mistake. @type {[RegExp, string][]} */
const WORDINGS = [
  [/^Unterminated string constant/, 'Invalid or unexpected token: this string is never closed'],
  [/^Unterminated template.*/, 'Unterminated template literal'],
  [/^Unterminated regular expression/, 'Invalid regular expression: missing /'],
  [/^Unexpected character (.*)/, 'Invalid or unexpected token $1'],
  [/^'return' outside of function/, 'Illegal return statement'],
  [/^Unsyntactic (break|continue)/, 'Illegal $1 statement'],
  [/^Assigning to rvalue/, 'Invalid left-hand side in assignment'],
  [/^Argument name clash/, 'Duplicate parameter name not allowed in this context'],
  [/^Shorthand property assignments.*/, 'Invalid shorthand property initializer'],
  [/^Cannot use keyword 'await' outside an async function/, misplacedAwait()],
];

function misplacedAwait() {
  return 'await is only valid in async functions and the top level bodies of modules';
}

const KEYWORD =
  /^(break|case|catch|class|const|continue|default|delete|do|else|export|extends|finally|for|function|if|import|in|instanceof|new|return|switch|this|throw|try|typeof|var|void|while|with)$/;

/** @param {string} token @param {string} before The line up to the token. */
function unexpected(token, before) {
  if (/\bawait\s+$/.test(before)) return misplacedAwait();
  if (/\bconst\s+[\w$]+\s*$/.test(before) && /^[;,]?$/.test(token)) {
    return 'Missing initializer in const declaration';
  }
  if (token === '') return 'Unexpected end of input';
  if (/^["']/.test(token)) return 'Unexpected string';
  if (/^\.?\d/.test(token)) return 'Unexpected number';
  if (/^[A-Za-z_$\u0080-\uffff]/.test(token) && !KEYWORD.test(token))
    return `Unexpected identifier '${token}'`;
  return `Unexpected token '${token}'`;
}

/** @param {string} before The line up to the error. @param {string} after The rest of it. */
function looksLikeTypeScript(before, after) {
  const annotatesName = /(\b(let|const|var)\s+[\w$]+|[(,]\s*(\.\.\.)?[\w$]+\??|^\s*[\w$]+\??|[)}\]])\s*$/;
  const startsType =
    /^\??:\s*(string|number|boolean|any|void|unknown|never|object|[A-Z]\w*\s*([<[=,;){|]|$))/;
  return (
    (annotatesName.test(before) && startsType.test(after)) ||
    /^\s*(export\s+)?(interface|type|enum|namespace|declare|abstract)\s+[A-Za-z]/.test(before + after) ||
    /\b(private|public|protected|readonly)\s+$/.test(before) ||
    /^(as|satisfies|implements)\s+[A-Za-z]/.test(after) ||
    (/\b(function|class)\s+[\w$]+$/.test(before) && /^<[A-Z]/.test(after))
  );
}

/**
 * @param {string} message acorn's.
 * @param {string} source
 * @param {number} start
 * @param {number} end
 */
export function explainSyntaxError(message, source, start, end) {
  const before = /** @type {string} */ (
    source
      .slice(Math.max(0, start - 200), start)
      .split('\n')
      .pop()
  );
  const after = source.slice(start, start + 200).split(/\r?\n/)[0] ?? '';
  if (/^[\u2018\u2019\u201c\u201d\u201e]/.test(after)) {
    return `${after[0]} is a curly quote, as slides and word processors write them. Use a straight ' or "`;
  }
  if (/^```/.test(source.replace(/^\s+/, ''))) {
    return 'The ``` lines are Markdown, not JavaScript. Remove them';
  }
  if (looksLikeTypeScript(before, after)) {
    return 'This looks like TypeScript. Remove the types to run it as JavaScript';
  }
  if (/^<(\/?[A-Za-z]|>)/.test(after)) {
    return 'This looks like JSX or HTML, which is not JavaScript';
  }
  if (message === 'Unexpected token') return unexpected(source.slice(start, end), before);
  for (const [acorns, v8s] of WORDINGS) {
    if (acorns.test(message)) return message.replace(acorns, v8s);
  }
  return message;
}
