// Draws a book's curve: work against number, a dot a puzzle.
import { t } from "./language.js";
/** @import { BookCurve } from "./engine.js" */

/** @typedef {{x: number, y: number}} Point in pixels */
/** @typedef {{title: string, first: number, end: number, colour: string}} Stretch a section's dots: from first up to, but without, end */

/** Room for the axes' numbers, in pixels. curve.css gives the key the same at its sides. */
const MARGIN = { left: 44, right: 6, top: 16, bottom: 16 };
const DIGIT_WIDTH = 7;
const MOST_TICKS = 6;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {number} least
 * @param {number} most
 * @returns {number[]} a few round numbers between them, about evenly spaced on a logarithmic scale
 */
function ticksBetween(least, most) {
  const choices = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]].map((digits) =>
    [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => digits.map((digit) => digit * power)).filter((tick) => tick >= least && tick <= most));
  return choices.find((ticks) => ticks.length <= MOST_TICKS) ?? [];
}

/**
 * One path stands for any number of dots, so that 10,000 are no burden.
 * @param {Point[]} points
 * @param {string} stroke drawn from each
 * @returns {string}
 */
function pathThrough(points, stroke) {
  return points.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}${stroke}`).join("");
}

export class Plot {
  /**
   * @param {HTMLElement} frame is filled with the drawing
   * @param {BookCurve["dots"]} dots
   * @param {Stretch[]} stretches
   */
  constructor(frame, dots, stretches) {
    const { left, right, top, bottom } = MARGIN;
    const [width, floor] = [frame.clientWidth - left - right, frame.clientHeight - bottom];
    // The scale is logarithmic, or a few masters would flatten all the rest. A tenth is then the same step everywhere.
    const works = dots.map(({ work }) => work).filter(Boolean);
    const most = 1.25 * Math.max(10, ...works);
    const least = Math.min(most / 2, ...works) / 1.25;
    const xOf = (/** @type {number} */ index) => left + (width * index) / dots.length;
    const yOf = (/** @type {number} */ work) => floor - ((floor - top) * Math.log(work / least)) / Math.log(most / least);
    const dotSize = Math.min(9, Math.max(3, (1.5 * width) / dots.length));
    this.frame = frame;
    this.points = dots.map(({ work }, i) => ({ x: xOf(i + 0.5), y: yOf(work || most) }));
    this.ring = shape("circle", { class: "ring", r: dotSize / 2 + 3, visibility: "hidden" });

    const bands = stretches.map(({ first, end, colour }) =>
      shape("rect", { x: xOf(first), y: top, width: xOf(end) - xOf(first), height: floor - top, fill: colour }));
    const scale = ticksBetween(least, most).flatMap((work) => [
      shape("path", { class: "rule", d: `M${left} ${Math.round(yOf(work)) + 0.5}h${width}` }),
      shape("text", { x: left - 5, y: yOf(work) + 4, "text-anchor": "end" }, String(work)),
    ]);
    const numberWidth = DIGIT_WIDTH * (String(dots.length).length + 1);
    const numbers = [shape("text", { x: left - 5, y: floor + 14, "text-anchor": "end" }, t`Puzzle`)];
    let free = 0;
    for (const index of [...stretches.map(({ first }) => first), dots.length - 1]) {
      const x = Math.max(left + DIGIT_WIDTH, Math.min(xOf(index + 0.5), left + width + right - numberWidth / 2));
      if (x < free) continue;
      numbers.push(shape("text", { x, y: floor + 14, "text-anchor": "middle" }, String(dots[index].number)));
      free = x + numberWidth;
    }
    const runs = stretches.map(({ first, end, colour }) =>
      shape("path", { class: "dots", stroke: colour, "stroke-width": dotSize, d: pathThrough(this.points.slice(first, end), "h0") }));
    const fallen = dots.flatMap(({ falls }, i) => (falls ? [i] : []));
    const drops = fallen.map((i) => pathThrough([this.points[i - 1]], `L${this.points[i].x} ${this.points[i].y}`)).join("");
    const arrows = pathThrough(fallen.map((i) => ({ x: xOf(i + 0.5), y: top })), "l-5 -9h10z");
    frame.replaceChildren(shape("svg", { "aria-hidden": "true" },
      ...bands, ...scale, shape("text", { x: 0, y: 9 }, t`Work`), ...numbers,
      shape("path", { class: "drops", d: drops }), shape("path", { class: "arrows", d: arrows }), ...runs, this.ring));
  }

  /**
   * @param {MouseEvent} pointer
   * @returns {number} the index of the dot that it means. Away from the curve, that is the one above or below it.
   */
  dotAt({ clientX, clientY }) {
    const reach = 12;
    const corner = this.frame.getBoundingClientRect();
    const distances = this.points.map(({ x, y }) => Math.hypot(corner.x + x - clientX, Math.min(reach, Math.abs(corner.y + y - clientY))));
    return distances.indexOf(Math.min(...distances));
  }

  /** @param {number} index of a dot; -1 for none */
  circle(index) {
    const { x, y } = this.points[index] ?? { x: 0, y: 0 };
    this.ring.setAttribute("transform", `translate(${x} ${y})`);
    this.ring.setAttribute("visibility", index < 0 ? "hidden" : "visible");
  }
}
