import type { Phrase } from "../../base/phrase.js";
import { clamp } from "../../input/integer.js";
import { element, say } from "./dom.js";
import { words } from "./words.js";

/** Back, next, a slider and a number, which together choose one of `length` things. */
export class Stepper {
  index = 0;
  private length = 1;
  private readonly back = element("button", { type: "button" });
  private readonly next = element("button", { type: "button" });
  private readonly slider = element("input", { type: "range", min: "1" });
  private readonly number = element("input", { type: "number", min: "1" });
  private readonly caption = element("span");
  private readonly total = element("span", { class: "muted" });
  readonly node = element(
    "div",
    { class: "controls" },
    this.back,
    this.next,
    this.slider,
    element("label", {}, this.caption, " ", this.number, " ", this.total),
  );

  constructor(
    private readonly noun: Phrase,
    private readonly onMove: () => void,
  ) {
    this.back.onclick = () => this.moveTo(this.index - 1);
    this.next.onclick = () => this.moveTo(this.index + 1);
    for (const field of [this.slider, this.number]) {
      field.oninput = () => field.value && this.moveTo(Math.round(field.valueAsNumber) - 1);
    }
  }

  moveTo(index: number): void {
    this.index = clamp(index, 0, this.length - 1);
    this.onMove();
  }

  /** Keeps the place where it can. */
  show(length: number): void {
    this.length = length;
    this.index = Math.min(this.index, length - 1);
    this.back.textContent = say(words.back);
    this.next.textContent = say(words.next);
    // A button that is really disabled would drop the keyboard's focus.
    this.back.ariaDisabled = `${this.index === 0}`;
    this.next.ariaDisabled = `${this.index === length - 1}`;
    this.slider.ariaLabel = this.caption.textContent = say(this.noun);
    this.total.textContent = say(words.outOf(length));
    for (const field of [this.slider, this.number]) {
      field.max = `${length}`;
      field.value = `${this.index + 1}`;
    }
  }
}
