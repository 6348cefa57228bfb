//! API tokens.

use leptos::prelude::*;

use super::frame::{Tab, alert, button, checkbox, choice, desk, labelled, post, row, sheet};
use crate::{
    Site,
    views::layout::{heading, paragraph, section},
};

pub struct TokenRow {
    pub name: String,
    pub curates: bool,
    /// A date.
    pub created: String,
}

#[derive(Default)]
pub struct TokensPage {
    pub tokens: Vec<TokenRow>,
    /// The token that has just been made.
    pub made: Option<String>,
    /// What had been typed when `problem` came up.
    pub name: String,
    pub problem: Option<String>,
}

pub fn tokens_page(site: &Site, shown: &TokensPage) -> String {
    let title = site.text("tokens");
    desk(site, Tab::Tokens, &title, || {
        let made = shown.made.clone().map(|token| {
            let field = view! { <input id="token" readonly value=token /> }.into_any();
            view! { <div class="done" role="status">{labelled(site.text("token-made"), None, field)}</div> }.into_any()
        });
        let rows = shown.tokens.iter().map(|token| token_row(site, token));
        let rows =
            (!shown.tokens.is_empty()).then(|| view! { <ul class="ledger">{rows.collect_view()}</ul> }.into_any());
        let name = view! { <input name="name" value=shown.name.clone() maxlength="60" autocomplete="off" required /> };
        let fields = vec![
            alert(shown.problem.as_deref()),
            labelled(site.text("token-name"), None, name.into_any()),
            checkbox("curates".into(), false, site.text("token-curates").into_any()),
            row(vec![button("button", site.text("token-make"))]),
        ];
        view! {
            {heading(None, title.clone())}
            {paragraph("note", site.text("tokens-lead"))}
            {made}
            {rows}
            {section(site.text("token-make"), sheet(site.path("/curator/tokens"), fields))}
        }
        .into_any()
    })
}

fn token_row(site: &Site, token: &TokenRow) -> AnyView {
    let powers = site.text(if token.curates { "token-curates" } else { "token-reads" });
    view! {
        <li>
            <div class="name">
                <strong dir="auto">{token.name.clone()}</strong>
                {paragraph("identifier", format!("{powers} · {}", token.created))}
            </div>
            {post(site.path("/curator/tokens/delete"), choice("tool", "name", &token.name, site.text("token-revoke")))}
        </li>
    }
    .into_any()
}
