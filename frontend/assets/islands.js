// Starts the islands. Leptos's own starter is an inline script, which the content security policy forbids.
import load, * as islands from "./collex.js";

await load();
islands.hydrate();
for (const island of document.querySelectorAll("leptos-island")) {
  islands[island.dataset.component](island);
}
