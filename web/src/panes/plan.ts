// Where each pane goes. The code gets what its longest line needs, and the stage all the rest.
//
//   side by side                   stacked                  stacked and narrow
//   lesson | code    | stage       code | console           code
//          | console |             stage                    console
//                                                           stage
//
// Nothing here depends on the step or on what is printed, so no input moves the simulated page from under the pointer.

import type { PaneChoices, PaneName } from './choices.ts';
import { type Box, Cutter, clamp, type Divider, inset, split } from './cutter.ts';
import type { Extent } from './extent.ts';

interface Code extends Extent {
  /** With those of the open tab, which may be markup or data. */
  openColumns: number;
  hasNotes: boolean;
  /** Its height. */
  banner: number;
}

export interface Demand {
  width: number;
  height: number;
  /** Above 1 in projector mode. */
  scale: number;
  /** The width of a character of code, at a size of type. */
  advance(typeSize: number): number;
  code: Code | null;
  /** A tool is what takes the console's place: Why?, a verdict, the orders or the inputs. */
  drawer: 'console' | 'tool' | null;
  /** The tool names a wrong belief, which should be read without scrolling. */
  hasMuchToSay: boolean;
  stage: 'picture' | 'memory' | 'exercise' | null;
  /** Whether the lesson's text may cover another pane, if it has no room of its own. */
  lesson: 'mayCover' | 'ifRoom' | null;
  filling: PaneName | undefined;
  shares: PaneChoices['shares'];
}

export interface Plan {
  boxes: Partial<Record<PaneName, Box>>;
  dividers: Divider[];
  /** Of the code, in pixels. */
  typeSize: number;
  /** The pane that shows only one row: the code its tabs, or the console its last line. */
  folded?: 'code' | 'drawer';
  /** The pane in whose place the lesson's text stands. */
  covered?: PaneName;
}

/** Between panes, and around them. */
export const GAP = 8;

// These grow with the scale, and include the gap.
const STAGE = {
  leastWidth: 352,
  goodWidth: 620,
  leastHeight: 248,
  phoneHeight: 270,
  keptWidth: 300,
  keptHeight: 170,
};
const CODE = { leastWidth: 300, goodHeight: 190, keptWidth: 180, keptHeight: 100 };
const DRAWER = {
  leastWidth: 196,
  toolWidth: 250,
  leastHeight: 110,
  goodHeight: 130,
  toolHeight: 170,
  tallToolHeight: 280,
  keptWidth: 140,
};
const CONSOLE = { bar: 48, line: 23, mostLines: 6 };
const LESSON = { leastWidth: 252, mostWidth: 400, keptWidth: 200, keptHeight: 80 };
const ROW = 40;
/** From these widths on, a lesson is a column, and the code stands beside the stage even if it must wrap. */
const THREE_COLUMNS = 1180;
const TWO_COLUMNS = 980;

const TYPE_SIZES = { least: 12, usual: 14, large: 15, phone: 11 };
const PHONE_WIDTH = 480;
/** The type shrinks until this many lines show. An audience would rather have fewer and larger ones. */
const WANTED_LINES = { usual: 16, projected: 8 };

// As in styles/editor.css, in em: the gutter with the padding of a line, and the height of a line.
const LINE_MARGINS = 3.2;
const LINE_HEIGHT = 1.5;
const BORDERS_AND_SCROLLBAR = 14;
const TABS_AND_PADDING = 56;
/** A guess at what wrapping adds. */
const WRAPPED_ROWS = 3;

class Planner {
  readonly #boxes: Plan['boxes'] = {};
  readonly #cutter: Cutter;
  readonly #leastType: number;
  #mostType: number;
  #folded: Plan['folded'];
  /** Whether the lesson's text still needs a place. */
  #hasLessonLeft: boolean;

  constructor(private readonly demand: Demand) {
    const { width, scale, shares, lesson } = demand;
    this.#cutter = new Cutter(shares);
    this.#leastType = Math.floor(scale * (width < PHONE_WIDTH * scale ? TYPE_SIZES.phone : TYPE_SIZES.least));
    this.#mostType = Math.round(scale * (width >= 1600 || scale > 1 ? TYPE_SIZES.large : TYPE_SIZES.usual));
    this.#hasLessonLeft = lesson !== null;
  }

  plan(): Plan {
    const { width, height, filling, lesson } = this.demand;
    const room = inset({ x: 0, y: 0, width, height }, GAP / 2);
    if (filling) this.#boxes[filling] = room;
    else this.#placeAll(room);
    const covered = this.#hasLessonLeft && lesson === 'mayCover' && !filling ? this.#cover() : undefined;
    return {
      boxes: this.#boxes,
      dividers: this.#cutter.dividers,
      typeSize: this.#typeSizeIn(this.#boxes.code?.width ?? 0, this.demand.code?.openColumns ?? 0),
      folded: this.#folded,
      covered,
    };
  }

  #placeAll(whole: Box): void {
    const { code, stage, scale } = this.demand;
    const room = whole.width >= THREE_COLUMNS * scale ? this.#besideLesson(whole) : whole;
    if (!stage) this.#placeWithoutStage(this.#underLesson(room, 420));
    else if (!code) this.#placeWithoutCode(this.#underLesson(room, 560));
    else if (room !== whole || this.#fitsSideBySide(room, code)) this.#placeSideBySide(room, code);
    else this.#placeStacked(this.#underLesson(room, 760), code);
  }

  #fitsSideBySide({ width, height }: Box, { openColumns }: Code): boolean {
    const { scale } = this.demand;
    if (height > width) return false;
    const isTooLowToStack = height < (STAGE.leastHeight + CODE.keptHeight) * scale && width >= 560 * scale;
    const spare = width - this.#codeWidth(openColumns, this.#leastType);
    return isTooLowToStack || width >= TWO_COLUMNS * scale || spare >= STAGE.leastWidth * scale;
  }

  #placeSideBySide(room: Box, { columns, openColumns }: Code): void {
    const { scale } = this.demand;
    this.#fitLines(room.height - this.#consoleHeight(DRAWER.goodHeight));
    const typeSize = this.#typeSizeIn(room.width - STAGE.goodWidth * scale, columns);
    const needed = Math.max(
      this.#codeWidth(columns, typeSize),
      this.#codeWidth(openColumns, this.#leastType),
    );
    // The stage gives a little more if that keeps every line whole.
    const left = needed <= room.width - STAGE.keptWidth * scale ? STAGE.keptWidth : STAGE.leastWidth;
    const wanted = Math.min(
      Math.max(needed, CODE.leastWidth * scale, 0.3 * room.width),
      room.width - left * scale,
    );
    const [side, stage] = this.#cutter.cut(
      'codeWidth',
      room,
      'width',
      wanted,
      this.#scaled(CODE.keptWidth, STAGE.keptWidth),
    );
    this.#boxes.stage = stage;
    this.#placeCodeOverDrawer(this.#underLesson(side, 520));
  }

  #placeCodeOverDrawer(side: Box): void {
    const { drawer, scale } = this.demand;
    if (!drawer) {
      this.#boxes.code = side;
      return;
    }
    const spare = side.height - this.#codeHeight(side.width) - (this.demand.code?.banner ?? 0);
    const keeps = this.#scaled(CODE.keptHeight, ROW);
    if (drawer === 'tool') {
      // The reader's choice is for the console, which may have been left a single row.
      const [least, most] = [Math.max(this.#toolHeight(side), 0.45 * side.height), 0.6 * side.height];
      const wanted = side.height - clamp(spare, least, most);
      [this.#boxes.code, this.#boxes.drawer] = this.#cutter.cut(
        'toolHeight',
        side,
        'height',
        wanted,
        this.#scaled(CODE.keptHeight, DRAWER.leastHeight),
      );
      return;
    }
    const most = 0.36 * side.height;
    const fair = clamp(spare, Math.min(this.#consoleHeight(DRAWER.leastHeight), most), most);
    const height = fair < 2 * ROW * scale ? ROW * scale : fair;
    const [code, console] = this.#cutter.cut('consoleHeight', side, 'height', side.height - height, keeps);
    Object.assign(this.#boxes, { code, drawer: console });
    if (console.height < 2 * ROW * scale) this.#folded = 'drawer';
  }

  #placeStacked(room: Box, { openColumns, banner }: Code): void {
    const { drawer, stage, scale } = this.demand;
    const codeWidth = this.#codeWidth(openColumns, this.#leastType);
    const fitsBesideCode = room.width - codeWidth >= DRAWER.leastWidth * scale;
    const fitsBesideStage = room.width >= (STAGE.leastWidth + DRAWER.toolWidth) * scale;
    const isBetween = !fitsBesideCode && !fitsBesideStage;

    const leastHeight = room.width < PHONE_WIDTH * scale ? STAGE.phoneHeight : STAGE.leastHeight;
    const share = stage === 'memory' ? 0.62 : stage === 'exercise' ? 0.58 : 0.52;
    const stageHeight = Math.max(leastHeight * scale, share * room.height);
    const spare =
      room.height - stageHeight - banner - Math.min(this.#codeHeight(room.width), CODE.goodHeight * scale);
    const consoleRows = spare >= DRAWER.leastHeight * scale ? DRAWER.leastHeight : ROW;
    const consoleHeight = isBetween && drawer ? consoleRows * scale : 0;
    this.#fitLines(room.height - stageHeight - consoleHeight);
    const wanted = Math.min(this.#codeHeight(room.width) + consoleHeight, room.height - stageHeight);
    const keeps: [number, number] = [
      CODE.keptHeight * scale + consoleHeight + banner,
      STAGE.keptHeight * scale,
    ];
    const [top, bottom] = this.#cutter.cut('codeHeight', room, 'height', wanted, keeps);
    Object.assign(this.#boxes, { code: top, stage: bottom });

    if (!drawer) return;
    if (drawer === 'console' && fitsBesideCode) {
      const typeSize = this.#typeSizeIn(room.width - DRAWER.toolWidth * scale, openColumns);
      const width = Math.max(this.#codeWidth(openColumns, typeSize), 0.55 * room.width);
      [this.#boxes.code, this.#boxes.drawer] = this.#cutter.cut(
        'consoleWidth',
        top,
        'width',
        width,
        this.#scaled(CODE.keptWidth, DRAWER.keptWidth),
      );
    } else if (fitsBesideStage) {
      this.#placeDrawerBesideStage(bottom);
    } else if (drawer === 'console') {
      [this.#boxes.code, this.#boxes.drawer] = split(top, 'height', top.height - consoleHeight);
      if (consoleHeight <= ROW * scale) this.#folded = 'drawer';
    } else {
      this.#placeToolOverCode(room, top);
    }
  }

  /** The stage stays where it is, since a tool leads from step to step. The code keeps its tabs. */
  #placeToolOverCode(room: Box, top: Box): void {
    const { scale } = this.demand;
    const least = ROW * scale + this.#toolHeight(room);
    const [above, stage] = split(room, 'height', Math.max(top.height, least));
    [this.#boxes.code, this.#boxes.drawer] = split(above, 'height', ROW * scale);
    this.#boxes.stage = stage;
    this.#folded = 'code';
    if (top.height < least) this.#cutter.dividers.pop();
  }

  #placeDrawerBesideStage(room: Box): void {
    const { drawer, scale } = this.demand;
    const width =
      drawer === 'tool'
        ? Math.max(DRAWER.toolWidth * scale, 0.4 * room.width)
        : Math.max(DRAWER.leastWidth * scale, 0.26 * room.width);
    const wanted = Math.max(room.width - width, STAGE.leastWidth * scale);
    [this.#boxes.stage, this.#boxes.drawer] = this.#cutter.cut(
      'stageWidth',
      room,
      'width',
      wanted,
      this.#scaled(STAGE.keptWidth, DRAWER.keptWidth),
    );
  }

  #placeWithoutCode(room: Box): void {
    const { drawer, scale } = this.demand;
    if (!drawer) this.#boxes.stage = room;
    else if (room.width >= (STAGE.leastWidth + DRAWER.toolWidth) * scale) this.#placeDrawerBesideStage(room);
    else {
      const wanted = room.height - (drawer === 'tool' ? DRAWER.toolHeight : DRAWER.leastHeight) * scale;
      [this.#boxes.stage, this.#boxes.drawer] = this.#cutter.cut(
        'stageHeight',
        room,
        'height',
        wanted,
        this.#scaled(STAGE.keptHeight, DRAWER.leastHeight),
      );
    }
  }

  #placeWithoutStage(room: Box): void {
    const { code, drawer, scale } = this.demand;
    if (!code) {
      if (drawer) this.#boxes.drawer = room;
      return;
    }
    const most = room.width - DRAWER.leastWidth * scale;
    if (!drawer || this.#codeWidth(code.openColumns, this.#leastType) > most) {
      this.#placeCodeOverDrawer(room);
      return;
    }
    const wanted = clamp(this.#codeWidth(code.openColumns, this.#mostType), 0.55 * room.width, most);
    [this.#boxes.code, this.#boxes.drawer] = this.#cutter.cut(
      'consoleWidth',
      room,
      'width',
      wanted,
      this.#scaled(CODE.keptWidth, DRAWER.keptWidth),
    );
  }

  /** Its width is the same for every lesson. */
  #besideLesson(room: Box): Box {
    if (!this.#hasLessonLeft) return room;
    const wanted = clamp(0.185 * room.width, ...this.#scaled(LESSON.leastWidth, LESSON.mostWidth));
    const keeps = this.#scaled(LESSON.keptWidth, CODE.leastWidth + STAGE.leastWidth);
    return this.#giveLesson(this.#cutter.cut('lessonWidth', room, 'width', wanted, keeps));
  }

  /** Gives the lesson the top of a room that is at least `enough` high. */
  #underLesson(room: Box, enough: number): Box {
    if (!this.#hasLessonLeft || room.height < enough * this.demand.scale) return room;
    const keeps = this.#scaled(LESSON.keptHeight, enough / 2);
    return this.#giveLesson(this.#cutter.cut('lessonHeight', room, 'height', 0.28 * room.height, keeps));
  }

  #giveLesson([lesson, rest]: [Box, Box]): Box {
    this.#boxes.lesson = lesson;
    this.#hasLessonLeft = false;
    return rest;
  }

  /** The text speaks of the code, so it takes the place of another pane if there is one. */
  #cover(): PaneName | undefined {
    const covered = (['stage', 'drawer', 'code'] as const).find((pane) => this.#boxes[pane]);
    if (covered) [this.#boxes.lesson, this.#boxes[covered]] = [this.#boxes[covered], undefined];
    return covered;
  }

  #scaled(first: number, second: number): [number, number] {
    return [first * this.demand.scale, second * this.demand.scale];
  }

  #codeWidth(columns: number, typeSize: number): number {
    return (
      Math.ceil(columns * this.demand.advance(typeSize) + LINE_MARGINS * typeSize) +
      BORDERS_AND_SCROLLBAR +
      GAP
    );
  }

  /** With its tabs, and room for a lesson's note. */
  #codeHeight(width: number): number {
    const { code, scale } = this.demand;
    if (!code) return 0;
    const typeSize = this.#typeSizeIn(width, code.columns);
    const rows = code.lines + (this.#codeWidth(code.columns, typeSize) > width ? WRAPPED_ROWS : 0);
    return rows * LINE_HEIGHT * typeSize + (TABS_AND_PADDING + (code.hasNotes ? ROW : 0)) * scale;
  }

  /** The order of the lines is the point of most programs, so several should show at once. */
  #consoleHeight(least: number): number {
    const { code, scale } = this.demand;
    const lines = Math.min(code?.prints ?? 0, CONSOLE.mostLines);
    return Math.max(least, CONSOLE.bar + lines * CONSOLE.line) * scale;
  }

  #toolHeight({ height }: Box): number {
    const { hasMuchToSay, scale } = this.demand;
    const tall = hasMuchToSay ? Math.min(DRAWER.tallToolHeight * scale, 0.58 * height) : 0;
    return Math.max(DRAWER.toolHeight * scale, tall);
  }

  #fitLines(height: number): void {
    const { code, scale } = this.demand;
    const lines = Math.min(code?.lines ?? 1, scale > 1 ? WANTED_LINES.projected : WANTED_LINES.usual);
    const fitting = Math.floor((height - TABS_AND_PADDING * scale) / (lines * LINE_HEIGHT));
    this.#mostType = clamp(fitting, this.#leastType, this.#mostType);
  }

  /** The largest at which no line wraps. */
  #typeSizeIn(width: number, columns: number): number {
    let size = this.demand.filling === 'code' ? Math.round(1.3 * this.#mostType) : this.#mostType;
    while (size > this.#leastType && this.#codeWidth(columns, size) > width) size--;
    return size;
  }
}

export function planPanes(demand: Demand): Plan {
  return new Planner(demand).plan();
}
