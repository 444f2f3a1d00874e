// A document with no window runs and loads nothing. Its nodes join the page when they are moved there.
const log = (...values) => console.log(values.map(String).join(' | '));

const made = document.implementation.createHTMLDocument('Draft');
made.body.innerHTML = '<p id="moved">text</p><table><td>cell</table>';
const moved = made.getElementById('moved');
log(made.documentElement.outerHTML, made.title, made.URL, made.defaultView, made.hidden);
log(moved.ownerDocument === made, moved.isConnected, document.getElementById('moved'));
document.body.append(moved);
log(moved.firstChild.ownerDocument === document, made.getElementById('moved'), window.moved === moved);

const markup = '<html lang="en"><title>A</title><body class="k"><p>&amp;<script>log("ran")</script><img src="x" onerror="log(1)">';
const parsed = new DOMParser().parseFromString(markup, 'text/html');
log(parsed.documentElement.outerHTML, parsed.URL === location.href);
document.body.append(document.importNode(parsed.querySelector('script'), true));
log(document.adoptNode(parsed.querySelector('script')).parentNode, parsed.scripts.length);

for (const [node, other] of [[first, inner], [inner, first], [first, second], [second, inner], [first, first]])
  log(node.id, other.id, node.compareDocumentPosition(other));
log(first.compareDocumentPosition(made.body) & Node.DOCUMENT_POSITION_DISCONNECTED);
log(first.isEqualNode(first.cloneNode(true)), first.isEqualNode(first.cloneNode()), first.isEqualNode(null));
