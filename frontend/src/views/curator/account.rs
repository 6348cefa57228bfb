//! Signing in, and setting or changing the password.

use leptos::prelude::*;

use super::frame::{Tab, alert, button, desk, hidden, labelled, sheet};
use crate::{
    Site,
    views::layout::{Section, heading, page, paragraph},
};

pub struct SignIn<'a> {
    pub has_password: bool,
    /// The page to go on to.
    pub next: &'a str,
    pub problem: Option<&'a str>,
}

pub fn sign_in_page(site: &Site, sign_in: &SignIn) -> String {
    outside(site, "curator-sign-in", || {
        let command = view! { <pre>"collex curator-link"</pre> }.into_any();
        if !sign_in.has_password {
            return vec![alert(sign_in.problem), paragraph("lead", site.text("curator-no-password")), command];
        }
        let fields = vec![
            hidden("next", sign_in.next),
            current_password(site, "curator-password"),
            button("button", site.text("curator-sign-in")),
        ];
        let forgotten = view! {
            <details>
                <summary>{site.text("curator-forgotten")}</summary>
                <p>{site.text("curator-forgotten-how")}</p>
                {command}
            </details>
        };
        vec![alert(sign_in.problem), sheet(site.path("/curator/sign-in"), fields), forgotten.into_any()]
    })
}

/// Where the one-time link leads. `shortest` is in characters.
pub fn link_page(site: &Site, token: &str, shortest: usize, problem: Option<&str>) -> String {
    outside(site, "curator-choose-password", || {
        let form = sheet(site.path(&format!("/curator/link/{token}")), new_password(site, shortest));
        vec![paragraph("lead", site.text("curator-choose-password-lead")), alert(problem), form]
    })
}

pub fn password_page(site: &Site, shortest: usize, problem: Option<&str>) -> String {
    let title = site.text("curator-change-password");
    desk(site, Tab::Password, &title, || {
        let mut fields = vec![current_password(site, "curator-current-password")];
        fields.extend(new_password(site, shortest));
        view! {
            {heading(None, title.clone())}
            <div class="gate">
                {paragraph("note", site.text("curator-change-password-lead"))}
                {alert(problem)}
                {sheet(site.path("/curator/password"), fields)}
            </div>
        }
        .into_any()
    })
}

fn outside(site: &Site, title: &str, content: impl FnOnce() -> Vec<AnyView>) -> String {
    let title = site.text(title);
    page(site, Section::None, &title, || {
        let heading = heading(Some(site.text("curator").into_any()), title.clone());
        view! { <div class="desk gate">{heading}{content()}</div> }.into_any()
    })
}

fn current_password(site: &Site, label: &str) -> AnyView {
    let input = view! { <input type="password" name="password" autocomplete="current-password" required /> };
    labelled(site.text(label), None, input.into_any())
}

fn new_password(site: &Site, shortest: usize) -> Vec<AnyView> {
    let input = |name: &'static str| {
        view! { <input type="password" name=name autocomplete="new-password" minlength=shortest required /> }.into_any()
    };
    let rule = site.locale.counted("curator-password-rule", shortest as u64);
    vec![
        labelled(site.text("curator-new-password"), Some(rule), input("new")),
        labelled(site.text("curator-repeat-password"), None, input("again")),
        button("button", site.text("save")),
    ]
}
