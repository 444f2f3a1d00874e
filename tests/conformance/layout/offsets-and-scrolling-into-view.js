const [list, bar, third, tall] = ['list', 'bar', 'third', 'tall'].map((id) => document.getElementById(id));
const top_ = (element) => element.getBoundingClientRect().top;
console.log(third.offsetParent.id, third.offsetTop, third.offsetLeft, list.offsetParent.tagName, list.clientTop);
console.log(list.clientHeight, list.scrollHeight, tall.offsetWidth, matchMedia('(max-width:500px)').matches);

for (const block of ['start', 'center', 'end', 'nearest']) {
  third.scrollIntoView({ block });
  console.log(block, list.scrollTop, scrollY, top_(third), top_(bar));
}
scrollTo(0, 0);
console.log(document.elementFromPoint(30, 200).id, document.elementFromPoint(390, 200).tagName);
scrollBy({ top: 5000 });
console.log(scrollY, document.documentElement.scrollTop, document.documentElement.scrollHeight, document.body.scrollTop);

for (const type of ['scroll', 'scrollend']) {
  addEventListener(type, (event) => console.log(type, event.target.nodeName, event.bubbles), true);
}
requestAnimationFrame(() => console.log('frame'));
