//! The web app, through the real binary and beneath a sub-path: over plain HTTP, and in Chromium.

/// Runs an `async fn(islands: bool)` in a browser, once as each build serves the pages.
macro_rules! in_both_builds {
    ($($story:ident),+ $(,)?) => {$(
        mod $story {
            #[tokio::test]
            #[ignore = "needs Chromium"]
            async fn with_islands() {
                super::$story(true).await;
            }

            #[tokio::test]
            #[ignore = "needs Chromium"]
            async fn without_islands() {
                super::$story(false).await;
            }
        }
    )+};
}

mod access;
mod accessibility;
mod browsing;
mod chatting;
mod classes;
mod comparing;
mod crowds;
mod curating;
mod describing;
mod exploring;
mod exporting;
mod fixtures;
mod hosting;
mod keeping;
mod known_faults;
mod lessons;
mod lists;
mod looking;
mod mcp;
mod monitoring;
mod photos;
mod researching;
mod rest;
mod routes;
mod scaling;
mod stories;
