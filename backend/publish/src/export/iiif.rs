//! A IIIF Presentation 3 manifest with a canvas for each picture. A record without one gets an empty canvas.

use collex_protocol::{FieldRole, Picture};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{Entry, Format, Heading, closing, filled, licences::address_of, opening};

/// In pixels.
const EMPTY_CANVAS: u32 = 1000;

#[derive(Default)]
pub struct Manifest {
    /// What every record so far has had.
    rights: Option<String>,
    /// The credits of the first record, for as long as it is the only one.
    credits: Option<Vec<String>>,
}

impl Format for Manifest {
    fn begin(&mut self, heading: &Heading) -> Vec<u8> {
        let head = json!({
            "@context": "http://iiif.io/api/presentation/3/context.json",
            "id": heading.address,
            "type": "Manifest",
            "label": plain(&heading.title),
            "summary": (!heading.description.is_empty()).then(|| rich([&heading.description])),
        });
        opening(&filled(head), "items")
    }

    fn entry(&mut self, entry: &Entry) -> Vec<u8> {
        let Entry { record, citation, imprint, .. } = entry;
        // A record's own rights overrule its collection's, also where they are no known licence.
        let own = entry.values_of(FieldRole::Rights).collect_vec();
        let rights = if own.is_empty() { entry.licence.and_then(address_of) } else { address_of(&own.join("; ")) };
        self.rights = rights.clone().filter(|_| entry.is_first || self.rights == rights);
        let credits =
            [citation.whereabouts().as_str()].into_iter().chain(entry.credits()).map(String::from).collect_vec();
        let statement = pair(&imprint.text("rights-and-credit"), &credits);
        self.credits = entry.is_first.then_some(credits);

        let note = (!entry.note.is_empty()).then(|| pair(&imprint.text("export-note"), [entry.note]));
        let fields = record.fields.iter().map(|field| pair(&field.label, &field.values));
        let metadata = note.into_iter().chain(fields).collect_vec();
        let page =
            json!([{ "id": citation.page, "type": "Text", "label": plain(&citation.title), "format": "text/html" }]);
        let canvas = |number: usize, picture: Option<&Picture>| {
            let id = format!("{}/canvas/{number}", citation.page);
            let caption = picture.and_then(|picture| picture.caption.as_ref());
            let thumbnail = |picture: &Picture| json!([{ "id": imprint.thumbnail(&picture.hash), "type": "Image", "format": "image/jpeg" }]);
            let mut canvas = filled(json!({
                "id": id,
                "type": "Canvas",
                "label": plain(&[&citation.title].into_iter().chain(caption).join(" – ")),
                "width": picture.map_or(EMPTY_CANVAS, |picture| picture.width),
                "height": picture.map_or(EMPTY_CANVAS, |picture| picture.height),
                "metadata": metadata,
                "rights": rights,
                "requiredStatement": statement,
                "homepage": page,
                "thumbnail": picture.map(thumbnail),
            }));
            canvas["items"] = picture.map(|picture| painting(&id, picture, entry)).into_iter().collect();
            canvas.to_string()
        };
        let mut canvases =
            (1..).zip(&record.pictures).map(|(number, picture)| canvas(number, Some(picture))).collect_vec();
        canvases.extend(record.pictures.is_empty().then(|| canvas(1, None)));
        format!("{}\n{}", if entry.is_first { "" } else { "," }, canvases.join(",\n")).into()
    }

    /// Many viewers show only the manifest's own statement, so it names the collections and their licences again.
    fn end(&mut self, heading: &Heading, _: usize) -> Vec<u8> {
        let of_collections = || {
            let credits = heading.collections.iter();
            credits.map(|collection| [&collection.title].into_iter().chain(&collection.licence).join(": ")).collect()
        };
        let credits = self.credits.take().unwrap_or_else(of_collections);
        let statement = pair(&heading.imprint.text("rights-and-credit"), &credits);
        closing(&filled(json!({ "rights": self.rights, "requiredStatement": statement })))
    }
}

fn painting(canvas: &str, Picture { hash, width, height, .. }: &Picture, entry: &Entry) -> Value {
    let address = entry.imprint.picture(hash);
    json!({
        "id": format!("{canvas}/page"),
        "type": "AnnotationPage",
        "items": [{
            "id": format!("{canvas}/picture"),
            "type": "Annotation",
            "motivation": "painting",
            "body": { "id": address, "type": "Image", "format": "image/jpeg", "width": width, "height": height },
            "target": canvas,
        }],
    })
}

fn pair(label: &str, values: impl IntoIterator<Item = impl AsRef<str>>) -> Value {
    json!({ "label": plain(label), "value": rich(values) })
}

fn plain(label: &str) -> Value {
    json!({ "none": [label] })
}

/// Where IIIF allows HTML, a value that a viewer could take for it is written as HTML that reads the same.
fn rich(values: impl IntoIterator<Item = impl AsRef<str>>) -> Value {
    let written = |text: &str| {
        if !text.contains('<') {
            return text.to_owned();
        }
        format!("<span>{}</span>", text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
    };
    json!({ "none": values.into_iter().map(|value| written(value.as_ref())).collect_vec() })
}
