// Line icons on a 24-unit grid.

const PATHS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h3v14H7zM14 5h3v14h-3z',
  restart: 'M6 5v14M18 6l-8 6 8 6z',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  nextJob: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  over: 'M4 14a8 8 0 0 1 15-2M20 7l-1 5-5-1M12 16.5a1.2 1.2 0 1 0 .01 0',
  out: 'M12 14V3M7 8l5-5 5 5M12 18.5a1.2 1.2 0 1 0 .01 0',
  continue: 'M3 12h11M9 7l5 5-5 5M20 10.8a1.2 1.2 0 1 0 .01 0',
  continueBack: 'M21 12H10M15 7l-5 5 5 5M4 10.8a1.2 1.2 0 1 0 .01 0',
  lessons: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0',
  moon: 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5',
  predict: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 1 1 12 0c0 3-3 4-3 6z',
  practice: 'M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 11.6a.4.4 0 1 0 .01 0',
  progress: 'M5 20v-6M12 20V9M19 20V4',
  memory: 'M3 4h8v7H3zM13 13h8v7h-8zM7 11v5.5h6',
  add: 'M12 6v12M6 12h12',
  edit: 'M5 19l1-4L16 5l3 3L9 18z',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M5 13l4 4L19 7',
  warning: 'M12 4 2.5 20h19zM12 10v4M12 17v.01',
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  down: 'M6 9l6 6 6-6',
  enlarge: 'M14 5h5v5M19 5l-5.5 5.5M10 19H5v-5M5 19l5.5-5.5',
  shrink: 'M19 10h-5V5M14 10l5.5-5.5M5 14h5v5M10 14l-5.5 5.5',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4',
  console: 'M5 7l5 5-5 5M13 17h6',
  orders: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  logo: 'M20 12a8 8 0 1 1-3-6.2M18 2v4.5h-4.5M12 10.5a1.5 1.5 0 1 0 .01 0',
};

export type IconName = keyof typeof PATHS;

const SVG = 'http://www.w3.org/2000/svg';

export function icon(name: IconName): SVGElement {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', PATHS[name]);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.setAttribute('class', `icon icon-${name}`);
  svg.append(path);
  return svg;
}
