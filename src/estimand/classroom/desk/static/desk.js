// Keys, and pages that change in place. The server decides everything else.

// Every key of any page, since one may be pressed before its page has come.
const KEYS = /^((Shift\+)?\d|[achmnoqsu]|ArrowLeft|ArrowRight)$/;
const FIELD_KEYS = ["c", "m"];

const byId = (id) => document.getElementById(id);
const isField = (element) => element?.matches("textarea, input:not([type=checkbox])");
const boundTo = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`);
const isUnsaved = (field) => field.value !== field.defaultValue;

// Steps run one at a time, so fast typing acts on each page in turn. A refusal drops the rest.
let steps = Promise.resolve();
let refusals = 0;
let waiting = 0;
let swapping = false;
let typingAhead = false; // into a field of a page that has yet to come

function enqueue(step) {
  const before = refusals;
  waiting += 1;
  document.body.ariaBusy = "true";
  steps = steps
    .then(() => (refusals === before ? step() : null))
    .catch((error) => {
      refusals += 1;
      const cause = error instanceof TypeError ? "The desk is closed." : error.message;
      tell(`That was not saved. ${cause}`, true);
    })
    .finally(() => {
      waiting -= 1;
      typingAhead &&= waiting > 0;
      document.body.ariaBusy = String(waiting > 0);
    });
}

function tell(text, refused) {
  byId("notice").textContent = text;
  byId("notice").className = refused ? "refused" : "";
}

async function load(address, { body, sent, remember = true } = {}) {
  const response = await fetch(address, body && { method: "POST", body });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!fresh.getElementById("page")) throw new Error(fresh.body.textContent);
  const moved = response.url !== location.href || !remember;
  if (moved && remember) history.pushState(null, "", response.url);
  if (!response.ok) refusals += 1;
  show(fresh, moved, response.ok ? sent : null);
  tell(fresh.getElementById("notice").textContent, !response.ok);
}

// What is being typed, and what is open or has the focus, outlasts the change.
function show(fresh, moved, sent) {
  const focused = document.activeElement;
  const drafts = [...document.querySelectorAll("main input[id], main textarea[id]")].filter(
    (field) => !moved && isUnsaved(field) && field.form?.id !== sent,
  );
  for (const fold of document.querySelectorAll("details[id]")) {
    fresh.getElementById(fold.id)?.toggleAttribute("open", fold.open);
  }
  const scrolled = document.querySelector("aside")?.scrollTop;
  swapping = true;
  byId("page").replaceWith(fresh.getElementById("page"));
  swapping = false;
  document.title = fresh.title;
  for (const draft of drafts) if (byId(draft.id)) byId(draft.id).value = draft.value;
  document.querySelector("aside")?.scrollTo(0, moved ? 0 : scrolled);
  if (moved) scrollTo(0, 0);
  const stays = !moved && !(isField(focused) && focused.form?.id === sent);
  ((stays && byId(focused.id)) || byId("main")).focus({ preventScroll: true });
}

// `seen` is read when the form's turn comes, since our own earlier steps may have changed it.
function send(form, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  const id = form.getAttribute("id");
  return () => {
    if (body.has("seen")) body.set("seen", (byId(id) ?? form).elements.seen.value);
    return load(location.href, { body, sent: id });
  };
}

function remember(field) {
  const value = field.type === "checkbox" ? (field.checked ? "yes" : "") : field.value;
  document.cookie = `${field.dataset.cookie}=${encodeURIComponent(value)}; path=/; samesite=strict; max-age=31536000`;
  return load(location.href);
}

function press(key) {
  const target = boundTo(key);
  if (!target) return null;
  if (target.href) return load(target.href);
  if (target.matches("button")) return send(target.form, target)();
  if (target.dataset.cookie) {
    target.checked = !target.checked;
    return remember(target);
  }
  target.focus();
  return target.select();
}

function typeLate(key) {
  const field = document.activeElement;
  if (!isField(field)) return null;
  if (key === "Enter") return send(field.form)();
  if (key === "Backspace") return document.execCommand("delete");
  return [...key].length === 1 && document.execCommand("insertText", false, key);
}

// A field saves when it is left, and Enter leaves it.
const saving = new WeakMap();
function save(form, submitter) {
  const typed = new URLSearchParams(new FormData(form, submitter)).toString();
  if (saving.get(form) === typed && !submitter?.name) return;
  saving.set(form, typed);
  enqueue(send(form, submitter));
  steps = steps.finally(() => saving.delete(form));
}

addEventListener("submit", (event) => {
  event.preventDefault();
  save(event.target, event.submitter);
});

addEventListener("change", ({ target }) => {
  if (swapping) return;
  if (target.dataset.cookie) enqueue(() => remember(target));
  else if ("saves" in target.dataset && target.form.reportValidity()) save(target.form);
});

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([download])");
  if (!link || link.origin !== location.origin) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  enqueue(() => load(link.href));
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const field = event.target;
  if (typingAhead) {
    event.preventDefault();
    typingAhead = event.key !== "Enter";
    enqueue(() => typeLate(event.key));
    return;
  }
  if (isField(field)) {
    if (event.key === "Escape") {
      field.value = field.defaultValue;
      field.blur();
    } else if (event.key === "Enter" && !event.shiftKey && "saves" in field.dataset) {
      event.preventDefault();
      if (isUnsaved(field) && field.form.reportValidity()) save(field.form);
      field.blur();
    }
    return;
  }
  // By the key's place, as the digits need Shift on some keyboards.
  const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  const shifted = digit && event.shiftKey && event.key !== digit;
  const key = digit ? (shifted ? "Shift+" : "") + digit : event.key.replace(/^.$/, (k) => k.toLowerCase());
  if (!(waiting ? KEYS.test(key) : boundTo(key))) return;
  event.preventDefault();
  if (event.repeat && !key.startsWith("Arrow")) return;
  typingAhead = FIELD_KEYS.includes(key);
  enqueue(() => press(key));
});

addEventListener("popstate", () => enqueue(() => load(location.href, { remember: false })));

addEventListener("beforeunload", (event) => {
  if (waiting || [...document.querySelectorAll("[data-saves]")].some(isUnsaved)) {
    event.preventDefault();
  }
});
