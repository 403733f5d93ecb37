import { byId, find, onClick } from "../lib/dom.js";
import { follow, holds } from "../lib/spans.js";
import { ArcControl } from "./arc-control.js";
import { CraftSwitches, statsInWords } from "./craft.js";
import { Editor } from "./editor.js";
import { shades, shadingKey } from "./shading.js";

/** @import { Assessment, Inspection } from "../../pkg/index.js" */
/** @import { Edit, Span } from "../lib/spans.js" */
/** @import { Shade } from "./shading.js" */

/** The text with all that points into it: shading, marks, notes and the chart, linked by the caret. */
export class Manuscript {
  #box = find("story", HTMLTextAreaElement);
  #editor = new Editor(this.#box, byId("backdrop"));
  #switches = new CraftSwitches(byId("marks"));
  #shading = find("shading", HTMLInputElement);
  #arc = new ArcControl((index, edit) => this.#visit(this.#shades[index], edit));
  /** @type {Shade[]} */
  #shades = [];
  /** @type {Span[]} */
  #notes = [];
  /** @type {Inspection["marks"]} */
  #marks = [];
  /** @type {Span | undefined} what the writer last jumped to */
  #spot;

  constructor() {
    byId("shading-key").append(shadingKey());
    this.#shading.addEventListener("input", () => this.#paint());
    byId("marks").addEventListener("input", () => this.#paint());
    onClick("next-mark", () => this.#nextMark());
    document.addEventListener("selectionchange", () => {
      if (document.activeElement !== this.#box) return;
      const caret = this.#box.selectionStart;
      if (this.#spot && !holds(this.#spot, caret)) {
        this.#spot = undefined;
        this.#paint();
      }
      this.#describe(caret);
    });
  }

  /** @param {string} text a different draft's, about which nothing is known yet */
  load(text) {
    if (this.#box.value !== text) {
      this.#box.value = text;
      this.#box.setSelectionRange(0, 0);
    }
    this.#spot = undefined;
    this.showInspection(undefined);
    this.showAssessment(undefined, undefined);
  }

  /** @param {Edit} edit keeps what is drawn on its words until they have been read again */
  edited(edit) {
    this.#shades = follow(this.#shades, edit);
    this.#notes = follow(this.#notes, edit);
    this.#marks = follow(this.#marks, edit);
    this.#spot = undefined;
    this.#paint();
  }

  /** @param {Inspection | undefined} inspection */
  showInspection(inspection) {
    this.#marks = inspection?.marks ?? [];
    this.#switches.count(this.#marks);
    byId("stats").textContent = inspection ? statsInWords(inspection.stats) : "";
    this.#paint();
  }

  /**
   * @param {Assessment | undefined} assessment
   * @param {Inspection | undefined} inspection of the same text
   */
  showAssessment(assessment, inspection) {
    this.#shades = shades(assessment?.passages ?? []);
    this.#notes = assessment?.notes ?? [];
    this.#arc.draw(this.#shades, inspection?.sentences ?? [], this.#box.value.length);
    this.#paint();
    this.#describe(document.activeElement === this.#box ? this.#box.selectionStart : -1);
  }

  /** @param {number} index */
  visitNote(index) {
    this.#visit(this.#notes[index], true);
  }

  #nextMark() {
    const marks = this.#switches.switchedOn(this.#marks).sort((a, b) => a.start - b.start);
    const from = this.#spot?.start ?? this.#box.selectionStart - 1;
    this.#visit(marks.find(({ start }) => start > from) ?? marks[0], false);
  }

  /**
   * @param {Span} span
   * @param {boolean} edit whether to take the caret there too
   */
  #visit(span, edit) {
    this.#spot = span;
    this.#paint();
    if (edit) this.#editor.enter(span);
    this.#describe(span.start);
    this.#editor.reveal("spot");
  }

  #paint() {
    const marks = this.#switches.switchedOn(this.#marks);
    find("next-mark", HTMLButtonElement).disabled = marks.length === 0;
    this.#editor.paint([
      ...(this.#shading.checked ? this.#shades : []),
      ...marks.map(({ start, end, kind }) => ({ start, end, style: kind })),
      ...(this.#spot ? [{ ...this.#spot, style: "spot" }] : []),
    ]);
  }

  /** @param {number} offset */
  #describe(offset) {
    const passage = this.#arc.point(this.#shades.findLastIndex(({ start }) => start <= offset));
    const marks = this.#switches.switchedOn(this.#marks).filter((mark) => holds(mark, offset));
    byId("passage-readout").textContent = passage || "Click the chart or the text to look at a passage.";
    const notes = marks.map(({ note }) => note).join(" ");
    if (byId("mark-readout").textContent !== notes) byId("mark-readout").textContent = notes;
  }
}
