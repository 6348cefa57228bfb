// The body of a function: watches where Tab leads until `tabbing.finish()`. Returns how many controls there are.
const controls = shown("a[href], button, input, select, textarea, summary, [tabindex]").filter(control =>
  control.tabIndex >= 0 && !control.disabled && !control.closest("[inert]") &&
  control.checkVisibility({ visibilityProperty: true }));
const unreached = new Set(controls);
const faults = new Set();
const named = element => element.outerHTML.slice(0, 160);
const outwards = element => element ? [element, ...outwards(element.parentElement)] : [];
const isOutlined = element => {
  const style = getComputedStyle(element);
  return style.outlineStyle != "none" && parseFloat(style.outlineWidth) > 0;
};
const floats = element => ["fixed", "sticky"].includes(getComputedStyle(element).position);

const arrived = () => {
  const control = document.activeElement;
  if (!unreached.delete(control)) return;
  // Arrow keys lead to the rest of a group.
  controls.filter(other => other.type == "radio" && other.name == control.name).forEach(other => unreached.delete(other));
  if (![...outwards(control), control.nextElementSibling].some(element => element && isOutlined(element))) {
    faults.add(`the focus does not show on ${named(control)}`);
  }
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const isCovered = y => outwards(document.elementFromPoint((left + right) / 2, y))
    .some(element => floats(element) && !element.contains(control));
  if ([top + 1, bottom - 1].every(isCovered)) faults.add(`something covers the focus on ${named(control)}`);
};
addEventListener("keyup", arrived);
window.tabbing = {
  unreached,
  finish() {
    removeEventListener("keyup", arrived);
    return [...faults, ...[...unreached].map(control => `Tab does not reach ${named(control)}`)];
  },
};
controls[0]?.focus({ focusVisible: true });
unreached.delete(controls[0]);
return unreached.size;
