// SVG's names keep their case, and its elements have interfaces of their own.
const log = (...values) => console.log(values.join(' | '));
const XLINK = 'http://www.w3.org/1999/xlink';

log(picture.namespaceURI, picture instanceof SVGElement, picture instanceof SVGSVGElement, picture instanceof HTMLElement);
log(picture.getAttribute('viewBox'), picture.getAttribute('viewbox'), picture.matches('[viewBox]'), document.title);
for (const each of document.querySelectorAll('#picture *, mi')) log(each.tagName, each.constructor.name);
log(picture.querySelectorAll('clipPath').length, picture.getElementsByTagName('clippath').length);
log(picture.getBoundingClientRect().height, icon.getBoundingClientRect().height);

const use = picture.querySelector('use');
use.setAttributeNS(XLINK, 'xlink:href', '#b');
log(use.getAttributeNS(XLINK, 'href'), use.hasAttributeNS(null, 'href'), use.outerHTML);
use.removeAttributeNS(XLINK, 'href');
log(use.outerHTML);

const circle = document.createElementNS(picture.namespaceURI, 'circle');
circle.setAttribute('pathLength', 3);
circle.style.opacity = 0.5;
circle.classList.add('red');
circle.className.baseVal += ' round';
picture.onclick = (event) => log('clicked', event.target.ownerSVGElement.id);
picture.append(circle);
circle.dispatchEvent(new Event('click', { bubbles: true }));
log(circle.outerHTML, circle.cloneNode().namespaceURI);

picture.innerHTML = '<rect/><linearGradient gradientUnits="userSpaceOnUse"/>';
log(picture.innerHTML, picture.lastChild.constructor.name);
try {
  document.createElementNS(picture.namespaceURI, '1 a');
} catch (error) {
  log(error.name, error.message);
}
