//! A query of the Explore page, and the queries one step away from it. Each is an address.

use collex_protocol::{
    Condition, MAX_LOOK_ALIKES, PictureHash, RecordPath, RecordRef, SearchMode, SearchRequest, Test,
};

use crate::Site;

#[derive(Debug, Clone, Default)]
pub struct Exploration {
    pub request: SearchRequest,
    /// A photo that the server keeps for this visitor.
    pub photo: Option<PictureHash>,
}

impl Exploration {
    /// The page has its own paging and always shows facets. To it, a collection is one more condition.
    pub fn new(mut request: SearchRequest, photo: Option<PictureHash>) -> Self {
        let named = request.collection.take().map(|name| Condition::new("collection", Test::Is, name.as_str()));
        for condition in named.into_iter().chain(std::mem::take(&mut request.conditions)) {
            if !request.conditions.contains(&condition) {
                request.conditions.push(condition);
            }
        }
        for text in [&mut request.q, &mut request.focus] {
            text.take_if(|text| text.trim().is_empty());
        }
        request.mode.take_if(|mode| *mode == SearchMode::default());
        Self { request: SearchRequest { limit: None, offset: None, facets: None, ..request }, photo }
    }

    pub(super) fn has_examples(&self) -> bool {
        self.photo.is_some() || !self.request.like.is_empty()
    }

    /// Whether there is anything to rank by.
    pub(super) fn ranks(&self) -> bool {
        self.has_examples() || self.request.q.is_some() || self.request.focus.is_some()
    }

    /// Leaves out what a change has made meaningless, so that no link leads to an error.
    pub(super) fn query_string(&self) -> String {
        let mut request = self.request.clone();
        if !self.ranks() {
            request.unlike.clear();
        }
        if !self.has_examples() {
            request.crop = None;
        }
        if self.has_examples() || !request.unlike.is_empty() {
            request.mode.take_if(|mode| *mode == SearchMode::Words);
        }
        let photo = self.photo.as_ref().map(|photo| format!("photo={photo}"));
        let parts = [request.query_string()].into_iter().chain(photo);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("&")
    }

    pub fn address(&self, site: &Site) -> String {
        site.path(format!("/search?{}", self.query_string()).trim_end_matches('?'))
    }

    pub(super) fn export_address(&self, site: &Site) -> String {
        site.path(format!("/search/export?{}", self.query_string()).trim_end_matches('?'))
    }

    /// The words and conditions, as they would be typed.
    pub fn title(&self, site: &Site) -> String {
        let words = self.request.q.iter().chain(&self.request.focus).cloned();
        let terms: Vec<_> = words.chain(self.request.conditions.iter().map(Condition::to_string)).collect();
        if terms.is_empty() { site.text("nav-search") } else { terms.join(", ") }
    }

    /// What a whole result set holds: the records that were counted, or else look-alikes.
    pub fn holdings(&self, site: &Site, exact_total: Option<u64>) -> String {
        match exact_total {
            Some(total) if self.ranks() => site.locale.counted("export-worded", total),
            Some(total) => site.locale.counted("export-listed", total),
            None => site.locale.counted("export-alike", MAX_LOOK_ALIKES as u64),
        }
    }

    pub(super) fn changed(&self, site: &Site, change: impl FnOnce(&mut Self)) -> String {
        let mut next = self.clone();
        change(&mut next);
        next.address(site)
    }

    /// With these conditions in place of any `=` on their fields, which would be alternatives to them.
    pub(in crate::views) fn narrowed(&self, site: &Site, conditions: &[Condition]) -> String {
        let replaced = |old: &Condition| {
            conditions.iter().any(|new| new.field == old.field && (old.test == Test::Is || old.test == new.test))
        };
        self.changed(site, |next| {
            next.request.conditions.retain(|old| !replaced(old));
            next.request.conditions.extend_from_slice(conditions);
        })
    }

    pub(super) fn without(&self, site: &Site, conditions: &[&Condition]) -> String {
        self.changed(site, |next| next.request.conditions.retain(|old| !conditions.contains(&old)))
    }

    /// Likeness only shows in the order, so any other order is dropped.
    pub(super) fn steered(&self, site: &Site, record: RecordRef, towards: bool) -> String {
        self.changed(site, |Self { request, .. }| {
            request.sort = None;
            if towards { &mut request.like } else { &mut request.unlike }.push(RecordPath(record));
        })
    }

    pub(super) fn without_example(&self, site: &Site, example: &RecordPath) -> String {
        self.changed(site, |Self { request, photo }| {
            if request.like.first() == Some(example) {
                request.picture = None;
                request.crop.take_if(|_| photo.is_none());
            }
            request.like.retain(|other| other != example);
            request.unlike.retain(|other| other != example);
        })
    }
}
