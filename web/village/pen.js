/** Flat shapes on a canvas, in the colours of the course's scenes. */

/** Each colour has a shade for the light theme (day), and one for the dark theme (dusk). */
const COLOURS = {
  sky: ["#eaf4fb", "#1d2940"],
  cloud: ["#fdfeff", "#2a3853"],
  sun: ["#fdeeb5", "#f3e7bd"],
  farHill: ["#e0eee2", "#22323f"],
  nearHill: ["#d0e6c5", "#263a3c"],
  grass: ["#b7d6a2", "#2f4a38"],
  tuft: ["#9fc68b", "#3d5e45"],
  shade: ["#a6cb90", "#294232"],
  sand: ["#ead9b5", "#55503f"],
  soil: ["#cfae80", "#54422f"],
  furrow: ["#b8925f", "#433425"],
  water: ["#9ccbee", "#33567e"],
  ripple: ["#dff0fc", "#6189b5"],
  darkLeaf: ["#7daf6d", "#38603f"],
  leaf: ["#8dbb7c", "#436e49"],
  lightLeaf: ["#9bc58a", "#507d53"],
  bush: ["#3f9450", "#3f8a50"],
  lightBush: ["#57a863", "#52a061"],
  dryBush: ["#b0a765", "#7d7848"],
  wood: ["#8a6a4a", "#85684c"],
  wall: ["#fff4df", "#b9a582"],
  beam: ["#c9a878", "#7d6648"],
  roof: ["#c4654a", "#8f4a3c"],
  tile: ["#a5573f", "#723b33"],
  pane: ["#cfe6f7", "#ffdf8e"],
  stone: ["#c9ced8", "#8790a3"],
  darkStone: ["#9aa3b3", "#656e81"],
  petal: ["#fffdf7", "#a9b3a6"],
  trousers: ["#3d4658", "#8494b6"],
  fur: ["#667085", "#9aa4b8"],
  darkFur: ["#4b5468", "#737e95"],
  shadow: ["#1c233022", "#00000038"],
  glow: ["#ffd95a30", "#ffb84a22"],
  route: ["#0b62a4", "#9fd0f7"],
  card: ["#ffffff", "#eef0f4"],
  ink: ["#1c2330", "#1c2330"],
  berry: ["#e23d55", "#ff6b7d"],
  current: ["#ffd95a", "#ffd95a"],
};

/** @typedef {keyof typeof COLOURS | `#${string}`} Colour */

export class Pen {
  /** @type {Map<string, Path2D>} */
  #paths = new Map();

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{ scale: number, isDark: boolean, font: string }} look
   */
  constructor(context, { scale, isDark, font }) {
    this.context = context;
    this.isDark = isDark;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle", font: `700 14px ${font}` });
  }

  /**
   * Draws with the origin at a point, mirrored if the thing faces left.
   * @param {{ x: number, y: number, facing?: number }} point
   * @param {() => void} draw
   */
  at({ x, y, facing = 1 }, draw, { angle = 0, size = 1 } = {}) {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(facing * size, size);
    this.context.rotate(angle);
    draw();
    this.context.restore();
  }

  /**
   * @param {Colour} colour
   * @param {string} outline In SVG's path notation. Every outline is cached, so it must not change from frame to frame.
   */
  fill(colour, outline) {
    this.context.fillStyle = this.#shade(colour);
    this.context.fill(this.#path(outline));
  }

  /**
   * @param {Colour} colour
   * @param {number} width
   * @param {string} outline As for `fill`.
   */
  stroke(colour, width, outline) {
    this.context.strokeStyle = this.#shade(colour);
    this.context.lineWidth = width;
    this.context.stroke(this.#path(outline));
  }

  /**
   * @param {Colour} colour
   * @param {number} width
   * @param {[fromX: number, fromY: number, toX: number, toY: number]} ends
   */
  line(colour, width, ...ends) {
    this.context.strokeStyle = this.#shade(colour);
    this.context.lineWidth = width;
    this.context.beginPath();
    this.context.moveTo(ends[0], ends[1]);
    this.context.lineTo(ends[2], ends[3]);
    this.context.stroke();
  }

  /**
   * @param {Colour} colour
   * @param {number} x
   * @param {number} y
   * @param {number} rx
   */
  oval(colour, x, y, rx, ry = rx) {
    this.context.fillStyle = this.#shade(colour);
    this.context.beginPath();
    this.context.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
    this.context.fill();
  }

  /**
   * Text on a rounded tag.
   * @param {Colour} colour
   * @param {string} text
   * @param {number} x
   * @param {number} y
   */
  tag(colour, text, x, y) {
    const reach = Math.max(this.context.measureText(text).width / 2 - 4, 0.1);
    this.line(colour, 18, x - reach, y, x + reach, y);
    this.context.fillStyle = this.#shade("ink");
    this.context.fillText(text, x, y + 0.5);
  }

  /** @param {Colour} colour */
  #shade(colour) {
    return COLOURS[/** @type {keyof typeof COLOURS} */ (colour)]?.[Number(this.isDark)] ?? colour;
  }

  /** @param {string} outline */
  #path(outline) {
    const path = this.#paths.get(outline) ?? new Path2D(outline);
    this.#paths.set(outline, path);
    return path;
  }
}
