new MutationObserver((records) => {
  for (const { type, target, addedNodes, removedNodes, attributeName, oldValue } of records) {
    console.log(type, target.nodeName, addedNodes.length, removedNodes.length, attributeName, oldValue);
  }
}).observe(box, { childList: true, subtree: true, attributeOldValue: true, characterDataOldValue: true });
box.title = 'new';
box.firstChild.data = 'changed';
box.innerHTML = '<b>one</b><i>two</i>';
box.firstChild.classList.add('loud');
box.textContent = '';
Promise.resolve().then(() => console.log('promise'));
