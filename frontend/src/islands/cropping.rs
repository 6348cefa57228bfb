//! Choosing a part of a picture. The form's four numbers are the choice: a drag fills them in, and the box follows them.

use std::{cell::Cell, rc::Rc};

use web_sys::{Element, Event, HtmlElement, HtmlInputElement, PointerEvent};

use super::{
    dom::{find, listen, target},
    wire::Area,
};

/// In percent. Anything smaller was a click.
const SMALLEST: f32 = 2.0;
/// What opening the numbers starts from, so that there is a box to move by keyboard.
const MIDDLE: Area = Area { left: 25.0, top: 25.0, width: 50.0, height: 50.0 };

pub fn attach(root: &HtmlElement) {
    let Some(panel) = find::<Element>(root, "details.crop") else { return };
    let anchor = Rc::new(Cell::new(None));

    let (viewer, numbers, start) = (root.clone(), panel.clone(), anchor.clone());
    listen(root, "pointerdown", move |event: PointerEvent| {
        let on_picture = target::<Element>(&event).and_then(|hit| hit.closest(".frame").ok()?).is_some();
        // A finger scrolls the page until the visitor asks for a part.
        let wanted = event.pointer_type() == "mouse" || numbers.has_attribute("open");
        if on_picture && wanted && event.is_primary() && event.button() == 0 {
            event.prevent_default();
            _ = viewer.set_pointer_capture(event.pointer_id());
            start.set(position(&viewer, &event));
        }
    });

    let (viewer, numbers, start) = (root.clone(), panel.clone(), anchor.clone());
    listen(root, "pointermove", move |event: PointerEvent| {
        let Some(([x, y], [to_x, to_y])) = start.get().and_then(|from| Some((from, position(&viewer, &event)?))) else {
            return;
        };
        let area = Area { left: x.min(to_x), top: y.min(to_y), width: (x - to_x).abs(), height: (y - to_y).abs() };
        if event.is_primary() && area.width >= SMALLEST && area.height >= SMALLEST {
            choose(&viewer, Some(area));
            _ = numbers.set_attribute("open", "");
        }
    });

    // Follows both the release of the pointer and its cancellation.
    listen(root, "lostpointercapture", {
        let viewer = root.clone();
        move |event: Event| {
            if target::<HtmlElement>(&event).as_ref() == Some(&viewer) {
                anchor.set(None);
            }
        }
    });

    let viewer = root.clone();
    listen(&panel, "input", move |_: Event| draw(&viewer));

    let (viewer, numbers) = (root.clone(), panel.clone());
    listen(&panel, "toggle", move |_: Event| match (numbers.has_attribute("open"), chosen(&viewer)) {
        (false, _) => choose(&viewer, None),
        (true, None) => choose(&viewer, Some(MIDDLE)),
        (true, Some(_)) => {}
    });
}

/// Where the pointer is, in whole percent of the picture.
fn position(viewer: &Element, event: &PointerEvent) -> Option<[f32; 2]> {
    let frame = find::<Element>(viewer, ".frame")?.get_bounding_client_rect();
    let along = |at: f64, start: f64, length: f64| (100.0 * (at - start) / length).clamp(0.0, 100.0).round() as f32;
    Some([
        along(event.client_x().into(), frame.left(), frame.width()),
        along(event.client_y().into(), frame.top(), frame.height()),
    ])
}

fn field(viewer: &Element, name: &str) -> Option<HtmlInputElement> {
    find(viewer, &format!(".crop [name={name}]"))
}

fn chosen(viewer: &Element) -> Option<Area> {
    let typed = |name| Some(field(viewer, name)?.value_as_number() as f32).filter(|number| number.is_finite());
    Area::from_fields(Area::FIELDS.map(typed))
}

fn choose(viewer: &Element, area: Option<Area>) {
    for (name, value) in area.unwrap_or_default().fields() {
        if let Some(field) = field(viewer, name) {
            field.set_value(if area.is_some() { &value } else { "" });
        }
    }
    draw(viewer);
}

pub fn draw(viewer: &Element) {
    let paths = chosen(viewer).map(Area::paths).unwrap_or_default();
    for (selector, path) in [".mask .around", ".mask .edge"].into_iter().zip(paths) {
        if let Some(shape) = find::<Element>(viewer, selector) {
            _ = shape.set_attribute("d", &path);
        }
    }
}
