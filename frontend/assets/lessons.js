// What links and forms cannot do for a lesson. Its pages, and its offline file, work without this.

const slides = document.querySelector(".slides");
const deeds = {
  print: () => print(),
  "full-screen": slides?.requestFullscreen && (() => slides.requestFullscreen().then(() => slides.focus())),
};
for (const button of document.querySelectorAll("[data-deed]")) {
  button.onclick = deeds[button.dataset.deed];
  button.hidden = !button.onclick;
}

// A browser turns the slides with the keys that scroll down and up, but a presenter also expects right and left.
addEventListener("keydown", event => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step || event.altKey || event.metaKey || !slides?.offsetHeight) return;
  event.preventDefault();
  const all = [...slides.children];
  all[all.findLastIndex(slide => slide.offsetTop <= slides.scrollTop + 2) + step]?.scrollIntoView();
});

const editor = document.querySelector("[data-guarded]");
editor?.addEventListener("input", () => (onbeforeunload = event => event.preventDefault()));
editor?.addEventListener("submit", event => {
  onbeforeunload = null;
  event.submitter?.setAttribute("aria-busy", "true");
});
