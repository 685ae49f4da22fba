import { mount } from "./renderer.js";

// One move is with the kernel at a time. Moves made meanwhile merge, so a drag never queues up.
// While the reader rests, the steps on each side are fetched, and one of those shows with no wait.
function render({ model, el }) {
  const id = Math.random().toString(36);
  const PATIENCE_MILLISECONDS = 3000;
  const controls = model.get("_setup").controls, ahead = new Map();
  let waiting = {}, timer = null, inHand = null, heading = 1, round = 0, peeks = [];

  const root = el.appendChild(document.createElement("div"));
  // Or JupyterLab takes the keys, and the focus, from the controls.
  root.dataset.lmSuppressShortcuts = true;
  root.addEventListener("keydown", (event) => event.stopPropagation());
  const view = mount(root, model.get("_setup"), (changes) => {
    const known = ahead.get(String(view.positions()));
    if (known) view.show(known);
    inHand = Object.keys(changes)[0];
    heading = changes[inHand] < model.get("_frame").at[placeOf(inHand)] ? -1 : 1;
    round++;
    Object.assign(waiting, changes);
    // What is known is painted before the kernel is troubled.
    if (timer === null) known ? timer = setTimeout(send, 20) : send();
  });

  const placeOf = (name) => controls.findIndex((control) => control.name === name);

  function lookAhead() {
    ahead.clear();
    round++;
    if (timer !== null || inHand === null) return;
    const place = placeOf(inHand), here = view.positions();
    peeks = [here[place] + heading, here[place] - heading].filter((at) => at in controls[place].labels)
      .map((at) => ({ at, key: String(here.map((each, i) => i === place ? at : each)) }));
    peek();
  }

  // One at a time, so that a real move never waits behind more than one.
  function peek() {
    if (peeks.length) model.send({ peek: [inHand, peeks[0].at], view: id, round });
  }

  function onPeeked({ peeked, round: asked, drawing }) {
    if (peeked !== id || asked !== round) return;
    ahead.set(peeks.shift().key, drawing);
    peek();
  }

  function onApproach({ target }) {
    if (!target.dataset?.control || target.dataset.control === inHand) return;
    inHand = target.dataset.control;
    lookAhead();
  }

  function send() {
    model.send({ move: waiting, view: id });
    waiting = {};
    timer = setTimeout(
      () => view.say("Waiting for the kernel. If it has restarted, run this cell again."),
      PATIENCE_MILLISECONDS,
    );
  }

  function show() {
    const { drawing, at, labels } = model.get("_frame");
    if (timer === null) view.setPositions(at, labels);
    view.show(drawing);
    lookAhead();
  }

  function onDone({ done, error }) {
    if (done !== id) return;
    clearTimeout(timer);
    timer = null;
    if (Object.keys(waiting).length) send();
    else if (error) view.say(error);
    // Widget state is applied a little after messages are, so look once that has settled.
    else setTimeout(show);
  }

  model.on("change:_frame", show);
  model.on("msg:custom", onDone);
  model.on("msg:custom", onPeeked);
  root.addEventListener("focusin", onApproach);
  root.addEventListener("pointerover", onApproach);
  show();
  return () => {
    clearTimeout(timer);
    view.close();
  };
}

export default { render };
