// MathJax reads its settings from this global when it loads.
globalThis.MathJax = {
  options: {
    enableMenu: false, // its menu would fetch speech rules from another host
    ignoreHtmlClass: "highlight|explorer|as-typed",
    processHtmlClass: "math",
  },
  chtml: { matchFontHeight: false, scale: 1.06 },
  startup: {
    pageReady: () => MathJax.startup.defaultPageReady().then(watchWideBoxes),
  },
};

// A box that scrolls must be reachable by keyboard.
function watchWideBoxes() {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  const boxes = document.querySelectorAll("div.math, .math-wrapper, .table-wrapper, pre, form table, .html-output");
  for (const box of boxes) observer.observe(box);
  document.documentElement.dataset.maths = "ready";
}
