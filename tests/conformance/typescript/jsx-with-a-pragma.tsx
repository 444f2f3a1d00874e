// Tags become calls of the named function: children first, with JSX's rules for blanks and entities.
/** @jsxRuntime classic */
/** @jsx h */
/** @jsxFrag Group */
const Group = 'group';
function h(tag: string | Function, props: object | null, ...children: unknown[]): string {
  if (typeof tag === 'function') return tag({ ...props, children });
  return `${tag}${JSON.stringify(props)}[${children.join('|')}]`;
}
const ui = { Card: <T,>({ item, children }: { item: T; children: string[] }) => <b>{item}: {children.length}</b> };
const rest = { id: 1, title: 'spread' };

console.log(<a href="x&amp;y" title='first' {...rest} data-on hidden={false} xlink:href="#" />);
console.log(
  <>
    It's   two
    lines &lt;&#x41;&nbsp;&copy;&gt; {/* nothing */}
    {' '}<i> kept </i> <my-tag />
    {...['p', 'q']}
  </>,
);
Promise.resolve().then(() => console.log(<ui.Card<number> item={7}>one{2}</ui.Card>));
