//! Linking another device: the page that makes the link, and the page that the link opens.

use collex_protocol::LinkKey;
use leptos::prelude::*;

use super::posting;
use crate::{
    Site,
    views::{
        SharedLink,
        layout::{Section, heading, link, page, paragraph, section},
        qr::shared_link,
    },
};

/// A link is shown once, just after it was made, with the minutes that it is good for.
pub fn devices_page(site: &Site, others: u32, made: Option<(&SharedLink, u32)>) -> String {
    let title = site.text("devices-title");
    page(site, Section::Lists, &title, || {
        let linking = match made {
            Some((link, minutes)) => view! {
                {paragraph("problem", site.locale.counted("devices-link-warning", minutes.into()))}
                {shared_link(site, link)}
            }
            .into_any(),
            None => posting(site.path("/devices"), vec![], "button", site.text("devices-link")),
        };
        let linked = (others > 0).then(|| {
            let ways = [("/devices/disconnect", "devices-disconnect"), ("/devices/leave", "devices-leave")];
            let ways = ways.map(|(path, label)| posting(site.path(path), vec![], "button quiet", site.text(label)));
            let content = view! {
                <p>{site.text("devices-disconnect-hint")}</p>
                <div class="onward">{Vec::from(ways)}</div>
            };
            section(site.locale.counted("devices-linked", others.into()), content.into_any())
        });
        view! {
            <div class="narrow devices">
                {heading(Some(link(site.path("/lists"), site.text("lists-title"))), title.clone())}
                {paragraph("lead", site.text("devices-lead"))}
                {linking}
                {linked}
            </div>
        }
        .into_any()
    })
}

pub fn device_link_page(site: &Site, key: &LinkKey) -> String {
    let title = site.text("devices-confirm-title");
    page(site, Section::None, &title, || {
        let confirm = posting(site.path(&format!("/devices/{key}")), vec![], "button", site.text("devices-confirm"));
        let cancel = view! { <a class="button quiet" href=site.path("/")>{site.text("share-cancel")}</a> }.into_any();
        view! {
            <div class="narrow devices">
                {heading(None, title.clone())}
                {paragraph("lead", site.text("devices-confirm-lead"))}
                {paragraph("problem", site.text("devices-confirm-warning"))}
                <div class="onward">{confirm}{cancel}</div>
            </div>
        }
        .into_any()
    })
}
