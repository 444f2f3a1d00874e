const short = (url) => url.slice(location.origin.length);
const log = (text) => console.log(`${text}: ${short(location.href)} "${location.hash}"`);
addEventListener('popstate', (event) => {
  log(`popstate ${event.constructor.name} ${event.state} ${event.bubbles} ${event.isTrusted}`);
  queueMicrotask(() => console.log('microtask of popstate'));
});
onhashchange = (event) =>
  log(`hashchange ${event.constructor.name} ${short(event.oldURL)} > ${short(event.newURL)} ${event.bubbles}`);
field.onfocus = () => console.log('focus');
field.onblur = () => console.log('blur');
const steps = [
  () => about.click(),
  () => about.click(),
  () => (location.hash = 'about'),
  () => (location.href = '#about'),
  () => {
    setTimeout(() => console.log('timer before'));
    location.hash = 'a b';
    location.hash = '#é';
    setTimeout(() => console.log('timer after'));
  },
  () => (location.hash = ''),
  () => (location.hash = ''),
  () => location.assign('#assigned'),
  () => location.replace(`${location.origin}/#replaced`),
  () => (window.location = '#window'),
  () => (document.location = '#document'),
  () => empty.click(),
  () => full.click(),
  () => toField.click(),
  () => console.log(document.activeElement.id, document.querySelector(':target').id),
  () => toText.click(),
  () => console.log(document.activeElement.tagName, short(document.URL), short(String(location)), short(document.baseURI)),
  () => {
    about.onclick = () => false;
    about.click();
  },
  () => {
    const link = document.createElement('a');
    link.href = '#detached';
    link.click();
  },
  () => { try { location.href = 'http://'; } catch (error) { console.log(error.name, error.message); } },
  () => { try { location.assign('http://'); } catch (error) { console.log(error.name, error.message); } },
];
function next(index) {
  if (index === steps.length) return;
  steps[index]();
  log(`after step ${index}`);
  setTimeout(next, 30, index + 1);
}
location.hash = '';
log('empty');
location.hash = 'early';
log('script');
addEventListener('DOMContentLoaded', () => log('loaded'));
addEventListener('load', () => setTimeout(next, 50, 0));
console.log(new HashChangeEvent('x', { newURL: 'u' }).newURL, new PopStateEvent('x').state);
