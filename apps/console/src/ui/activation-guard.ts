import { type RefObject, useLayoutEffect, useRef } from "react";
import { SharedValue } from "../shared-value";

/** The usual double-click interval. It also exceeds the time in which a user can react to a change. */
const MIN_STABLE_MS = 500;
/** Less than the gap between two buttons, so a smaller shift cannot put another button under the pointer. */
const MAX_SHIFT_PX = 4;
const NOTICE_DURATION_MS = 5000;

interface ButtonState {
  rect: DOMRect;
  /** When the button was mounted, was uncovered or was given another subject. */
  changedAt: number;
  movedAt: number;
}

interface InputEventState {
  startedAt: number;
  isPointer: boolean;
  isRepeat: boolean;
}

const buttonStates = new Map<HTMLElement, ButtonState>();
let openDialog: Element | null = null;
let currentInput: InputEventState | undefined;
let lastActivation: { button: HTMLElement; time: number; isAccepted: boolean } | undefined;
let noticeTimer: ReturnType<typeof setTimeout> | undefined;

/** True from a rejected activation until the next input, or for `NOTICE_DURATION_MS`. */
export const isActivationRejected: SharedValue<boolean> = new SharedValue(false);

/** Records which buttons have moved in the viewport, or been uncovered by a dialog, since the last call. */
function detectLayoutChanges(): void {
  const now = performance.now();
  const dialog = document.querySelector("[role=dialog]");
  for (const [button, state] of buttonStates) {
    const rect = button.getBoundingClientRect();
    if (dialog !== openDialog) state.changedAt = now;
    if (Math.hypot(rect.x - state.rect.x, rect.y - state.rect.y) > MAX_SHIFT_PX)
      Object.assign(state, { rect, movedAt: now });
  }
  openDialog = dialog;
}

/** The user's own scrolling or resizing is not a change. A scroll that a mutation causes has been recorded already. */
function updateRects(): void {
  for (const [button, state] of buttonStates) state.rect = button.getBoundingClientRect();
}

function recordInput(event: PointerEvent | KeyboardEvent): void {
  const isPointer = event instanceof PointerEvent;
  currentInput = { startedAt: event.timeStamp, isPointer, isRepeat: !isPointer && event.repeat };
  isActivationRejected.set(false);
}

function recordClickCount({ detail }: MouseEvent): void {
  if (currentInput && detail > 1) currentInput.isRepeat = true;
}

/** A user who edits a form has seen it, and may submit it immediately. */
function recordEdit({ target }: Event): void {
  for (const [button, state] of buttonStates) {
    if (!(target instanceof Node && button.closest("form")?.contains(target))) continue;
    state.changedAt = Number.NEGATIVE_INFINITY;
    lastActivation = undefined;
  }
}

new MutationObserver(detectLayoutChanges).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributes: true,
});
addEventListener("scroll", updateRects, { capture: true, passive: true });
addEventListener("resize", updateRects);
addEventListener("pointerdown", recordInput, { capture: true });
addEventListener("keydown", recordInput, { capture: true });
addEventListener("click", recordClickCount, { capture: true });
addEventListener("input", recordEdit, { capture: true });

function acceptActivation(button: HTMLElement | null): boolean {
  const state = button && buttonStates.get(button);
  if (!button || !state) return false;
  detectLayoutChanges();
  const time = performance.now();
  // Assistive technology can click with no pointer or key event.
  const { startedAt, isPointer, isRepeat } = currentInput ?? {
    startedAt: time,
    isPointer: false,
    isRepeat: false,
  };
  currentInput = undefined;
  const isRecent = (eventTime: number) => startedAt - eventTime < MIN_STABLE_MS;
  // The focus moves with its button, so movement matters only to a pointer.
  const isUnstable = isRecent(state.changedAt) || (isPointer && isRecent(state.movedAt));
  const previous = lastActivation && (isRepeat || isRecent(lastActivation.time)) ? lastActivation : undefined;
  const isAccepted = !isUnstable && !isRepeat && !previous;
  lastActivation = { button, time, isAccepted };

  // The second half of a double click on one button needs no explanation.
  if (!isAccepted && !(previous?.isAccepted && previous.button === button)) {
    isActivationRejected.set(true);
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => isActivationRejected.set(false), NOTICE_DURATION_MS);
  }
  return isAccepted;
}

interface ActivationGuard {
  ref: RefObject<HTMLButtonElement | null>;
  /** Call it once for each activation, and act only if it returns true. */
  accept(): boolean;
}

/**
 * Keeps a button from acting on something that the user has not seen. An activation is rejected if it is a repeat, or
 * starts within `MIN_STABLE_MS` of the previous one or of the button appearing, moving or changing its `subject`.
 * `subject` identifies what the button acts on, where that can change while the button stays mounted.
 */
export function useActivationGuard(subject?: string): ActivationGuard {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current;
    if (!button) return;
    const rect = button.getBoundingClientRect();
    buttonStates.set(button, { rect, changedAt: performance.now(), movedAt: Number.NEGATIVE_INFINITY });
    return () => void buttonStates.delete(button);
  }, [subject]);
  return { ref, accept: () => acceptActivation(ref.current) };
}
