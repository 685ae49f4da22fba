/** Replaces a node's content with HTML that the build wrote, if it differs from what is there. */
export function setMarkup(node, markup) {
  if (node.builtFrom === markup) return;
  node.innerHTML = node.builtFrom = markup;
  node.dispatchEvent(new Event("estimand:markup", { bubbles: true }));
}
