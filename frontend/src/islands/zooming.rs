//! Keys, double clicks and dragging for a picture whose zoom is a row of radio buttons.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::dom::{find, listen};

struct Zoom {
    root: HtmlElement,
    pane: HtmlElement,
    picture: Element,
    /// The spot in the middle of the pane, in fractions of the picture.
    middle: Cell<[f64; 2]>,
}

pub fn attach(root: HtmlElement) {
    let Some((pane, picture)) = find(&root, ".pane").zip(find(&root, ".pane img")) else { return };
    let zoom = Rc::new(Zoom { root, pane, picture, middle: Cell::new([0.5; 2]) });

    let this = zoom.clone();
    listen(&zoom.pane, "scroll", move |_: Event| this.middle.set(this.spot_at(this.centre())));
    let this = zoom.clone();
    listen(&zoom.root, "change", move |_: Event| this.bring(this.middle.get(), this.centre()));

    let this = zoom.clone();
    listen(&zoom.root, "keydown", move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            // Those are the browser's own zoom.
            _ if event.ctrl_key() || event.meta_key() => return,
            "+" | "=" => "label:has(:checked) + label input",
            "-" => "label:has(+ label :checked) input",
            "0" => "label input",
            _ => return,
        };
        this.step_to(step, this.centre());
    });

    let this = zoom.clone();
    listen(&zoom.pane, "dblclick", move |event: MouseEvent| {
        let point = [event.client_x().into(), event.client_y().into()];
        if !this.step_to("label:has(:checked) + label input", point) {
            this.step_to("label input", point);
        }
    });

    // A finger scrolls by itself.
    let (this, mut last) = (zoom.clone(), None::<[f64; 2]>);
    listen(&zoom.pane, "pointermove", move |event: PointerEvent| {
        let on_picture = event.target().is_some_and(|hit| hit.dyn_ref::<Element>() == Some(&this.picture));
        let is_dragging = event.pointer_type() == "mouse" && event.buttons() == 1 && on_picture;
        let now = is_dragging.then(|| [event.client_x().into(), event.client_y().into()]);
        if let Some(([x, y], [to_x, to_y])) = std::mem::replace(&mut last, now).zip(now) {
            this.pane.scroll_by_with_x_and_y(x - to_x, y - to_y);
        }
    });
    _ = zoom.root.set_attribute("data-ready", "");
}

impl Zoom {
    fn centre(&self) -> [f64; 2] {
        let pane = self.pane.get_bounding_client_rect();
        [pane.left() + pane.width() / 2.0, pane.top() + pane.height() / 2.0]
    }

    fn spot_at(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let picture = self.picture.get_bounding_client_rect();
        [(x - picture.left()) / picture.width(), (y - picture.top()) / picture.height()]
    }

    /// Scrolls a spot of the picture to a point of the window.
    fn bring(&self, [across, down]: [f64; 2], [x, y]: [f64; 2]) {
        let picture = self.picture.get_bounding_client_rect();
        let (now_x, now_y) = (picture.left() + across * picture.width(), picture.top() + down * picture.height());
        self.pane.scroll_by_with_x_and_y(now_x - x, now_y - y);
    }

    /// Chooses that step, if there is one, and keeps what is at `point` there.
    fn step_to(&self, selector: &str, point: [f64; 2]) -> bool {
        let Some(step) = find::<HtmlInputElement>(&self.root, selector) else { return false };
        let spot = self.spot_at(point);
        step.set_checked(true);
        self.bring(spot, point);
        true
    }
}
