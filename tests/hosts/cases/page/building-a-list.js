const fragment = document.createDocumentFragment();
for (const text of ['one', '<two>', 'three & four']) {
  const item = document.createElement('li');
  item.textContent = text;
  item.dataset.textLength = text.length;
  fragment.append(item);
}
list.appendChild(fragment);
console.log(list.innerHTML, fragment.childNodes.length);
list.prepend(list.lastElementChild);
list.children[1].after('text', document.createElement('hr'));
list.insertAdjacentHTML('beforeend', '<li class=x>five<li>six');
console.log(list.innerHTML, list.childElementCount, list.childNodes.length);
const copy = list.cloneNode(true);
copy.firstChild.replaceWith('gone');
console.log(copy.textContent, copy.isConnected, list.firstChild.outerHTML);
list.replaceChildren();
list.classList.add('a', 'b');
console.log(list.classList.toggle('a'), list.className, list.hasChildNodes());
list.toggleAttribute('hidden');
list.style.backgroundColor = 'red';
list.style.setProperty('margin-top', '4px');
console.log(list.outerHTML, list.hidden, getComputedStyle(list).display, getComputedStyle(list).backgroundColor);
try { list.append(document.body); } catch (error) { console.log(error.name); }
try { list.removeChild(copy); } catch (error) { console.log(error.message); }
