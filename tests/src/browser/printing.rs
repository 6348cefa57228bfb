//! Printing a page, as the browser's own dialogue would.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;

use super::Browser;

impl Browser {
    /// The width and height in millimetres of each page of the PDF.
    pub async fn printed_pages(&self) -> Vec<[u32; 2]> {
        let command = json!({ "cmd": "Page.printToPDF", "params": { "preferCSSPageSize": true } });
        let printed = self.driver("goog/cdp/execute", command).await;
        let pdf = BASE64_STANDARD.decode(printed["value"]["data"].as_str().expect("the page is printed")).unwrap();
        let size = |rest: &str| {
            let points: Vec<f32> = rest.split(']').next().unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
            [points[2], points[3]].map(|length| (length * 25.4 / 72.0).round() as u32)
        };
        String::from_utf8_lossy(&pdf).split("/MediaBox [").skip(1).map(size).collect()
    }
}
