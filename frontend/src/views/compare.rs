//! Records side by side: the page, the table that a turn shares with it, and the way records are chosen.

use collex_protocol::{Aligned, COMPARED, Comparison, Field, FieldRole, Record, RecordPath, RecordRef, Shelf, align};
use leptos::prelude::*;

use super::{
    cards::{annotated_card, grid, mount},
    layout::{Icon, Section, heading, icon, link, page, paragraph, section},
    text::{linked, shortened},
};
use crate::Site;

/// A turn shows this many of the rows that differ, each value cut to [`TURN_LENGTH`] characters.
const TURN_ROWS: usize = 5;
const TURN_LENGTH: usize = 120;
/// The record's own page has the rest.
const PAGE_LENGTH: usize = 420;

pub struct ComparePage<'a> {
    pub records: &'a [Record],
    pub odd_one_out: Option<&'a RecordRef>,
    /// Messages for the visitor, such as that a record was left out.
    pub notices: &'a [String],
    /// The words by which `candidates` were found. Without them, those look like the chosen records.
    pub words: Option<&'a str>,
    pub candidates: &'a [Record],
}

pub fn compare_page(site: &Site, compared: &ComparePage) -> String {
    let title = site.text("compare-title");
    let ComparePage { records, odd_one_out, notices, .. } = *compared;
    page(site, Section::None, &title, || {
        let records: Vec<_> = records.iter().map(|record| site.translated(record)).collect();
        let references: Vec<_> = records.iter().map(Record::reference).collect();
        let enough = COMPARED.contains(&records.len());
        let rows = if enough { align(&records) } else { vec![] };
        let differing = rows.iter().filter(|row| row.differs).count() as u64;
        let lead =
            if enough { site.locale.counted("compare-differences", differing) } else { site.text("compare-choose") };
        let shown = Table { site, records: &records, odd_one_out, removable: true, length: PAGE_LENGTH };
        let twin = enough.then(|| {
            view! { <p class="twin">{link(site.comparison_json(&references), site.text("compare-json"))}</p> }
                .into_any()
        });
        view! {
            {heading(None, title.clone())}
            {notices.iter().map(|notice| paragraph("problem", notice.clone())).collect_view()}
            {paragraph("lead", lead)}
            {(!records.is_empty()).then(|| shown.view(&rows))}
            {twin}
            {(records.len() < *COMPARED.end()).then(|| additions(site, compared, &references))}
        }
        .into_any()
    })
}

fn additions(site: &Site, compared: &ComparePage, chosen: &[RecordRef]) -> AnyView {
    let kept = chosen.iter().map(|record| view! { <input type="hidden" name="record" value=path(record) /> });
    let label = site.text("search-placeholder");
    let words = view! {
        <input type="search" name="q" value=compared.words.map(str::to_owned) dir="auto"
            aria-label=site.text("search") placeholder=label />
    };
    let form = view! {
        <form class="search" role="search" action=site.path("/compare#add")>
            {kept.collect_view()}{words.into_any()}<button class="button quiet">{site.text("search")}</button>
        </form>
    };
    let card = |record: &Record| {
        let address = site.comparison(chosen.iter().chain([&record.reference()]));
        let add = view! { <a class="button quiet add" href=address>{icon(Icon::Add)}{site.text("compare-add")}</a> };
        annotated_card(site, record, None, None, true, Some(add.into_any()))
    };
    let cards = match compared.candidates {
        [] => compared.words.map(|_| paragraph("note nearest", site.text("search-nothing"))),
        candidates => Some(grid("cards", candidates.iter().map(card).collect())),
    };
    let content = section(site.text("compare-more"), view! { {form.into_any()}{cards} }.into_any());
    view! { <div id="add">{content}</div> }.into_any()
}

/// As a turn shows it.
pub(super) fn compared_panel(site: &Site, comparison: &Comparison, shelf: &Shelf) -> Option<AnyView> {
    let records = comparison.records.iter().filter_map(|record| shelf.records.get(record));
    let records: Vec<_> = records.map(|record| site.translated(record)).collect();
    let mut rows = align(&records);
    // Each column's head has the identifier, and the openings of long texts tell nothing apart.
    let says_little = |field: &Field| {
        matches!(field.role, FieldRole::CatalogueNumber | FieldRole::Identifier | FieldRole::Link)
            || field.text().chars().count() > PAGE_LENGTH
    };
    rows.retain(|row| row.differs && !row.cells.iter().flatten().any(says_little));
    rows.truncate(TURN_ROWS);
    let odd_one_out = comparison.odd_one_out.as_ref();
    let table = Table { site, records: &records, odd_one_out, removable: false, length: TURN_LENGTH };
    let all = link(site.comparison(&comparison.records), site.text("compare-open"));
    (!records.is_empty()).then(|| view! { <div class="compared">{table.view(&rows)}<p>{all}</p></div> }.into_any())
}

struct Table<'a> {
    site: &'a Site,
    records: &'a [Record],
    odd_one_out: Option<&'a RecordRef>,
    removable: bool,
    /// In characters, of each value.
    length: usize,
}

impl Table<'_> {
    fn view(&self, rows: &[Aligned]) -> AnyView {
        let heads: Vec<_> = self.records.iter().map(|record| self.head(record)).collect();
        let head = view! { <thead><tr><td></td>{heads}</tr></thead> }.into_any();
        let body = view! { <tbody>{rows.iter().map(|row| self.row(row)).collect_view()}</tbody> }.into_any();
        view! { <div class="comparison" data-columns=self.records.len()><table>{head}{body}</table></div> }.into_any()
    }

    fn head(&self, record: &Record) -> AnyView {
        let (site, reference) = (self.site, record.reference());
        let odd = (self.odd_one_out == Some(&reference)).then(|| paragraph("odd", site.text("compare-odd")));
        let remove = self.removable.then(|| {
            let others: Vec<_> = self.records.iter().map(Record::reference).filter(|other| *other != reference).collect();
            let label = site.locale.with("remove", &[("what", &shortened(&record.title, 80))]);
            view! { <a class="remove" href=site.comparison(&others) aria-label=label.clone() title=label>{icon(Icon::Remove)}</a> }
                .into_any()
        });
        let content = view! {
            {mount(site, record.picture(None), None)}
            <a class="title" href=site.record(&reference)>{record.title.clone()}</a>
            {paragraph("identifier", record.identifier().to_owned())}
            {paragraph("holder", record.collection_title.clone())}
            {odd}
            {remove}
        };
        view! { <th scope="col">{content.into_any()}</th> }.into_any()
    }

    fn row(&self, row: &Aligned) -> AnyView {
        let site = self.site;
        let label = row.role.and_then(role_message).map_or_else(|| row.label.clone(), |id| site.text(id));
        let mark = row.differs.then(|| view! { " "<span class="mark">{site.text("compare-differs")}</span> });
        let head = view! { <th scope="row"><span>{label}{mark}</span></th> }.into_any();
        let cells = row.cells.iter().map(|fields| self.cell(fields));
        view! { <tr class=if row.differs { "differs" } else { "same" }>{head}{cells.collect_view()}</tr> }.into_any()
    }

    fn cell(&self, fields: &[Field]) -> AnyView {
        if fields.is_empty() {
            return view! { <td class="blank"><span>{self.site.text("blank")}</span></td> }.into_any();
        }
        let values = fields.iter().map(|field| {
            let label = (fields.len() > 1).then(|| view! { <small>{field.label.clone()}</small>" " });
            let text = field.text();
            // An address that was cut short would lead astray.
            let value = if text.chars().count() > self.length {
                shortened(&text, self.length).into_any()
            } else {
                linked(&text)
            };
            view! { <p dir="auto">{label}{value}</p> }.into_any()
        });
        view! { <td>{values.collect_view()}</td> }.into_any()
    }
}

fn role_message(role: FieldRole) -> Option<&'static str> {
    Some(match role {
        FieldRole::Maker => "field-maker",
        FieldRole::Date => "field-date",
        FieldRole::Culture => "field-culture",
        FieldRole::Place => "field-place",
        FieldRole::Material => "field-material",
        FieldRole::Subject => "field-subject",
        FieldRole::Size => "role-size",
        FieldRole::Description => "role-description",
        FieldRole::CatalogueNumber => "role-number",
        FieldRole::Rights => "licence",
        FieldRole::Link => "source",
        FieldRole::Identifier | FieldRole::Other => return None,
    })
}

fn path(record: &RecordRef) -> String {
    RecordPath(record.clone()).into()
}

/// A card's checkbox. It belongs to the [`tray`].
pub(super) fn choice(site: &Site, record: &Record) -> AnyView {
    let label = site.locale.with("compare-pick", &[("title", &shortened(&record.title, 80))]);
    let checkbox = view! { <input type="checkbox" form="compare" name="record" value=path(&record.reference()) aria-label=label /> };
    view! { <label class="pick" title=site.text("compare")>{checkbox.into_any()}</label> }.into_any()
}

/// Every page has it, and CSS shows it and counts the ticks once a card is ticked.
pub(super) fn tray(site: &Site) -> AnyView {
    let buttons = view! {
        <button class="button">{site.text("compare")}</button>
        <button class="tool" type="reset">{site.text("compare-clear")}</button>
    };
    view! {
        <form id="compare" action=site.path("/compare") aria-label=site.text("compare")>
            {paragraph("hint", site.text("compare-choose"))}{buttons.into_any()}
        </form>
    }
    .into_any()
}
