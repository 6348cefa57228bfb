//! Whether a page can be used with a screen reader, on a phone, and by keyboard alone.

use std::{env, fs, sync::LazyLock};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use serde_json::{Value, json};

use super::Browser;

/// Keys as WebDriver writes them.
pub const ENTER: &str = "\u{e007}";
pub const ARROW_RIGHT: &str = "\u{e014}";
pub const ARROW_DOWN: &str = "\u{e015}";
const TAB: &str = "\u{e004}";

/// More presses than any page has controls.
const MAX_TABS: usize = 1_000;

static AXE: LazyLock<String> = LazyLock::new(|| {
    let file = env::var_os("COLLEX_TEST_AXE").expect("name axe.min.js in COLLEX_TEST_AXE; `cargo xtask setup` gets it");
    fs::read_to_string(file).expect("COLLEX_TEST_AXE names a file")
});

impl Browser {
    /// The page as it stands passes axe-core at WCAG 2.2 AA, light on a desktop and dark on a phone of 360 pixels,
    /// and does not scroll sideways on either.
    pub async fn assert_accessible(&self) {
        let faults = self.accessibility_faults().await;
        assert!(faults.is_empty(), "{}\n{}", self.url().await, faults.join("\n"));
    }

    pub async fn accessibility_faults(&self) -> Vec<String> {
        if self.run("return !window.axe", ()).await == true {
            self.run(&AXE, ()).await;
        }
        let mut faults = vec![];
        for (scheme, width, height) in [("light", 1280, 800), ("dark", 360, 740)] {
            let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
            self.emulate("setDeviceMetricsOverride", screen).await;
            let wishes = json!([
                { "name": "prefers-color-scheme", "value": scheme },
                // Or else contrast would be measured in the middle of a fade.
                { "name": "prefers-reduced-motion", "value": "reduce" },
            ]);
            self.emulate("setEmulatedMedia", json!({ "features": wishes })).await;
            let found: Vec<String> = serde_json::from_value(self.run(include_str!("audit.js"), ()).await).unwrap();
            faults.extend(found.into_iter().map(|fault| format!("{scheme}, {width} px: {fault}")));
        }
        self.emulate("clearDeviceMetricsOverride", json!({})).await;
        self.emulate("setEmulatedMedia", json!({ "features": [] })).await;
        faults
    }

    /// Tab reaches every control that can be seen. Each shows that it has the focus, and nothing covers it then.
    pub async fn assert_keyboard_reaches_all(&self) {
        let faults = self.keyboard_faults().await;
        assert!(faults.is_empty(), "{}\n{}", self.url().await, faults.join("\n"));
    }

    pub async fn keyboard_faults(&self) -> Vec<String> {
        self.emulate("setFocusEmulationEnabled", json!({ "enabled": true })).await;
        let mut left = self.run(include_str!("tabbing.js"), ()).await.as_u64().unwrap();
        // What scrolls, and each part of a date, takes a press too.
        for _ in 0..3 {
            self.press(&TAB.repeat(left as usize + 3)).await;
            left = self.run("return tabbing.unreached.size", ()).await.as_u64().unwrap();
            if left == 0 {
                break;
            }
        }
        serde_json::from_value(self.run("return tabbing.finish()", ()).await).unwrap()
    }

    /// Presses each of these keys, wherever the focus is.
    pub async fn press(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.client.perform_actions(strokes.fold(KeyActions::new("keyboard".into()), InputSource::then)).await.unwrap();
    }

    pub async fn tab_to(&self, selector: &str) {
        self.until("shown(arguments[0]).length", selector).await;
        self.emulate("setFocusEmulationEnabled", json!({ "enabled": true })).await;
        for _ in 0..MAX_TABS {
            if self.run("return document.activeElement.matches(arguments[0])", selector).await == true {
                return;
            }
            self.press(TAB).await;
        }
        panic!("Tab does not reach {selector}");
    }

    /// Tabs to something that leads to another page, and presses Enter.
    pub async fn follow_by_keyboard(&self, selector: &str) {
        self.tab_to(selector).await;
        self.navigating(self.press(ENTER)).await;
    }

    async fn emulate(&self, command: &str, parameters: Value) {
        self.driver("goog/cdp/execute", json!({ "cmd": format!("Emulation.{command}"), "params": parameters })).await;
    }
}
