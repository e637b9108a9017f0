// A tap is meant for what was under the finger when the player aimed it. Two kinds reach something
// else, and are dropped: the click that a touch screen sends after a tap has already brought up a
// dialog, and the second half of a double tap whose first half changed the screen.

/** The longest pause within a double tap, in milliseconds, and the farthest that it strays. */
export const DOUBLE_TAP = 350;
const STRAY = 40;

const CONTROLS = "button, label, input, select, textarea, [data-cell], .dialog-body, dialog, main";

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** A button that is made anew under the same name, such as Next, counts as the same.
 * @param {Element | null} a @param {Element | null} b */
function isSame(a, b) {
  if (a === b) return true;
  const [first, second] = [a, b].map((each) => each?.matches("button") && each.textContent);
  return Boolean(first) && first === second;
}

let echo = false;

/** Whether the press that is under way should do nothing. */
export const isEcho = () => echo;

export function guardAgainstEchoes() {
  /** The last press that counted. @type {{ x: number, y: number, control: Element | null }} */
  let aimed = { x: 0, y: 0, control: null };
  let lifted = -Infinity;
  /** A mouse says in `mousedown` whether a press is a second one, and so is judged there. */
  let suspect = false;

  /** @param {PointerEvent} event */
  function press({ clientX: x, clientY: y, timeStamp, target, pointerType }) {
    const follows = timeStamp - lifted < DOUBLE_TAP && Math.hypot(x - aimed.x, y - aimed.y) < STRAY;
    suspect =
      follows && !isSame(aimed.control, controlOf(document.elementFromPoint(aimed.x, aimed.y)));
    echo = suspect && pointerType !== "mouse";
    if (!echo) aimed = { x, y, control: controlOf(target) };
  }

  /** @param {MouseEvent} event */
  function sift(event) {
    // The keyboard, screen readers and scripts click without a pointer.
    if (event.detail === 0) return;
    echo ||= suspect && event.detail > 1;
    const control = controlOf(event.target);
    const isLabelled = aimed.control?.matches("label") && aimed.control.contains(control);
    if (!echo && (isSame(aimed.control, control) || isLabelled)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  addEventListener("mousedown", sift, true);
  addEventListener("click", sift, true);
  addEventListener("dblclick", sift, true);
}
