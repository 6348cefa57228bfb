// The body of a function: returns what axe-core finds at WCAG 2.2 AA, and whether the page scrolls sideways.
const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
// Preloading would fetch the style sheet in a way that the content security policy reports.
const options = { runOnly, resultTypes: ["violations"], preload: false, iframes: false };
return axe.run(options).then(({ violations }) => {
  const faults = violations.map(({ id, nodes }) =>
    `${id}, ${nodes.length} times, first in ${nodes[0].html.slice(0, 200)}\n${nodes[0].failureSummary}`);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    const widest = shown("body *").findLast(element => element.getBoundingClientRect().right >= scrollWidth - 1);
    faults.push(`the page is ${scrollWidth} px wide, because of ${widest?.outerHTML.slice(0, 200)}`);
  }
  return faults;
});
