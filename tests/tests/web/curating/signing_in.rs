//! Who gets in.

use std::io::{BufRead, BufReader, Write};

use super::*;

/// Every guarded route, read from the router itself so that none can be forgotten.
fn guarded_paths() -> Vec<String> {
    let router = include_str!("../../../../backend/server/src/curator/mod.rs");
    let routes = router.split(".route(\"/").skip(1).map(|rest| rest.split('"').next().unwrap());
    let hash = "0".repeat(32);
    let values = [
        ("{name}", "jugs"),
        ("{collection}", "jugs"),
        ("{id}", "007"),
        ("{hash}", &hash),
        ("{size}", "full"),
        ("{*unknown}", "x"),
    ];
    routes.map(|route| values.iter().fold(route.to_owned(), |path, (from, to)| path.replace(from, to))).collect()
}

#[tokio::test]
async fn every_route_refuses_a_stranger_and_a_visitor_before_reading_a_body() {
    let site = with_jugs();
    let (curator, visitor) = (site.curator().await, site.client());
    let cookie = visitor.get("").await.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned();
    let forged = cookie.replace("collex_visitor", "collex_curator");
    let paths = guarded_paths();
    assert!(
        paths.len() > 20 && paths.iter().all(|path| path.starts_with("curator") && !path.contains('{')),
        "{paths:?}"
    );

    for path in &paths {
        for cookie in ["a=b", &cookie, &forged] {
            let page = site.client().request(Method::GET, path).header("cookie", cookie).send().await.unwrap();
            assert!(
                page.headers()["location"].to_str().unwrap().starts_with("/museum/chat/curator/sign-in?"),
                "{path}"
            );
            for method in ["POST", "PUT", "DELETE"] {
                // The body is announced and never sent, so a route that read it would not answer.
                let mut socket = std::net::TcpStream::connect(("127.0.0.1", site.server.port())).unwrap();
                socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
                let head = format!("Host: localhost\r\nCookie: {cookie}\r\nContent-Length: 1000\r\n");
                write!(socket, "{method} {BASE_PATH}/{path} HTTP/1.1\r\n{head}\r\n").unwrap();
                let status = BufReader::new(socket).lines().next().unwrap().unwrap();
                assert_eq!(status, "HTTP/1.1 403 Forbidden", "{method} {path}");
            }
        }
        let foreign = curator.request(Method::POST, path).header("origin", "https://other.example");
        assert_eq!(foreign.form(&[("confirm", "true")]).send().await.unwrap().status(), 403, "{path}");
    }
    assert_eq!(visitor.json("api/collections").await[0]["records"], 3);
}

#[tokio::test]
async fn the_link_sets_a_password_once_and_looking_at_it_costs_nothing() {
    let site = Site::of(without_models());
    let link = site.server.sign_in_link().replace(&site.server.url, "");
    let (curator, stranger) = (site.client(), site.client());
    assert!(stranger.html("curator/sign-in").await.contains("collex curator-link"));
    assert_eq!(stranger.submit("curator/sign-in", &[("password", "")]).await.status(), 403);
    assert!(stranger.html(&link).await.contains("Choose a password") && !stranger.is_signed_in().await);
    for (new, again) in [("short", "short"), (PASSWORD, "three tall giraffe")] {
        assert_eq!(curator.submit(&link, &[("new", new), ("again", again)]).await.status(), 400);
    }

    let chosen = [("new", PASSWORD), ("again", PASSWORD)];
    let entered = curator.submit(&link, &chosen).await;
    let cookie = entered.headers()["set-cookie"].to_str().unwrap();
    assert!(["HttpOnly", "SameSite=Lax", "Path=/museum/chat/curator;"].iter().all(|rule| cookie.contains(rule)));
    assert!(curator.is_signed_in().await);
    assert_eq!(stranger.get(&link).await.status(), 410);
    assert_eq!(stranger.submit(&link, &chosen).await.status(), 410);
    let (stored, session) = (stored_chats(&site.museum), cookie.split(['=', ';']).nth(1).unwrap());
    assert!(stored.contains("$argon2id$"));
    assert!([PASSWORD, session, link.rsplit('/').next().unwrap()].iter().all(|secret| !stored.contains(secret)));

    let site = site.restarted();
    eventually("the server has said where its pages are", async || site.server.log().contains("curator's pages")).await;
    assert!(curator.is_signed_in().await && !site.server.log().contains("/link/"));
    curator.save("curator/sign-out", &[]).await;
    let replayed =
        stranger.request(Method::GET, "curator/password").header("cookie", format!("collex_curator={session}"));
    assert_eq!(replayed.send().await.unwrap().status(), 303);
}

#[tokio::test]
async fn a_new_password_signs_the_others_out() {
    let site = Site::of(without_models());
    let (first, second) = (site.curator().await, site.client());
    for (next, expected) in
        [("/curator/models", "/museum/chat/curator/models"), ("//other.example", "/museum/chat/curator")]
    {
        let entered = second.submit("curator/sign-in", &[("password", PASSWORD), ("next", next)]).await;
        assert_eq!(entered.headers()["location"], expected);
    }
    let change = |old| [("password", old), ("new", "four short zebras"), ("again", "four short zebras")];
    assert_eq!(first.submit("curator/password", &change("a guess")).await.status(), 403);
    assert!(second.is_signed_in().await);
    first.save("curator/password", &change(PASSWORD)).await;
    assert!(first.is_signed_in().await && !second.is_signed_in().await);
    assert_eq!(second.submit("curator/sign-in", &[("password", PASSWORD)]).await.status(), 403);
    second.save("curator/sign-in", &[("password", "four short zebras")]).await;
}

#[tokio::test]
async fn guessing_is_slowed_and_a_printed_link_lets_the_curator_back_in() {
    let site = Site::of(without_models());
    let (old, guesser) = (site.curator().await, site.client());
    let guesses =
        (0..12).map(|_| async { guesser.submit("curator/sign-in", &[("password", "a guess")]).await.status() });
    let statuses = futures::future::join_all(guesses).await;
    assert!(statuses.iter().all(|status| *status == 403 || *status == 429), "{statuses:?}");
    assert!(statuses.iter().filter(|status| **status == 429).count() >= 4, "{statuses:?}");

    let links =
        [(); 2].map(|()| site.museum.json(["curator-link"])["link"].as_str().unwrap().replace(&site.server.url, ""));
    assert!(old.is_signed_in().await, "printing a link changes nothing yet");
    assert_eq!(guesser.get(&links[0]).await.status(), 410);
    site.client().save(&links[1], &[("new", "four short zebras"), ("again", "four short zebras")]).await;
    assert!(!old.is_signed_in().await);
    old.save("curator/sign-in", &[("password", "four short zebras")]).await;
}
