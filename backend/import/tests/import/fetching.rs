//! Pictures and sources given by address. Every address here is that of a mock which the test has started.

use std::time::Duration;

use collex_import::{Fetched, Input, Options, Report, fetch_pictures, import, keep_fetching};
use itertools::Itertools;

use crate::{
    Desk, counts,
    mock::{Answer, Mock},
    png, widths, zipped,
};

fn table(addresses: impl IntoIterator<Item = String>) -> String {
    let rows = addresses.into_iter().enumerate().map(|(id, address)| format!("{id},Pot,\"{address}\"\n"));
    format!("id,title,image\n{}", rows.format(""))
}

fn fetch(desk: &Desk, mock: &Mock, addresses: impl IntoIterator<Item = String>) -> Report {
    desk.write("pots.csv", table(addresses));
    desk.import_with("pots.csv", &Options { allowed_hosts: vec![mock.host()], ..Options::default() }).unwrap()
}

fn pictures(desk: &Desk) -> Vec<Vec<u32>> {
    desk.records().iter().map(widths).collect()
}

#[test]
fn an_unreachable_picture_leaves_its_record_and_is_tried_again_next_time() {
    let mock = Mock::start(|path, before| match path {
        "/late" if before == 0 => Answer::status(404, ""),
        "/late" => Answer::with(png(2)),
        "/page" => Answer::with("<html>"),
        "/huge" => Answer::status(200, "Content-Length: 900000000"),
        "/round" => Answer::status(302, "Location: /round"),
        _ => Answer::with(png(1)),
    });
    let (desk, paths) = (Desk::new(), ["/fine", "/late", "/fine", "/page", "/huge", "/round"]);
    let report = fetch(&desk, &mock, paths.map(|path| mock.url(path)));
    assert_eq!(
        (counts(&report), report.pictures, report.unfetched),
        ([6, 0, 0, 0], Fetched { fetched: 1, failed: 4 }, 4)
    );
    let said = report.problems.iter().join("\n");
    assert!(["404", "larger than 100 MB", "redirects more"].iter().all(|why| said.contains(why)), "{said}");

    let report = fetch(&desk, &mock, paths.map(|path| mock.url(path)));
    assert_eq!((counts(&report), report.unfetched), ([0, 0, 6, 0], 3));
    assert_eq!((&pictures(&desk)[..3], mock.times("/fine").len()), (&[vec![1], vec![2], vec![1]][..], 1));
}

#[test]
fn a_loopback_address_is_refused_directly_by_name_and_by_redirect_unless_allowed() {
    let inner = Mock::start(|_, _| Answer::with(png(1)));
    let onwards = format!("Location: {}", inner.url("/b"));
    let outer = Mock::start(move |_, _| Answer::status(302, &onwards));
    let spelled =
        ["localhost", "2130706433", "[::ffff:127.0.0.1]"].map(|host| format!("http://{host}:{}/c", inner.port));
    let desk = Desk::new();
    let report = fetch(&desk, &outer, [inner.url("/a"), outer.url("/b")].into_iter().chain(spelled));
    assert_eq!((inner.asked().len(), outer.asked().len()), (0, 1));
    assert!(
        report.problems.len() == 5 && report.problems.iter().all(|it| it.message.contains("--allow-host")),
        "{report:?}"
    );

    let fetched = fetch_pictures(&desk.catalog, &[outer.host(), inner.host()], &mut |_| true).unwrap();
    assert_eq!(fetched, Fetched { fetched: 3, failed: 2 }, "a host is allowed as it is written");
}

#[test]
fn a_busy_server_gets_the_pause_that_it_asks_for() {
    let mock = Mock::start(|path, before| match (path, before) {
        ("/busy", 0) => Answer::status(429, "Retry-After: 1"),
        ("/flaky", 0) => Answer::status(503, ""),
        _ => Answer::with(png(1)),
    });
    assert_eq!(fetch(&Desk::new(), &mock, [mock.url("/busy"), mock.url("/flaky")]).pictures.fetched, 2);
    let times = mock.times("/busy");
    assert!(times[1] - times[0] >= Duration::from_secs(1));

    let closed = Mock::start(|_, _| Answer::status(503, "Retry-After: Fri, 31 Dec 2100 23:59:59 GMT"));
    assert_eq!(fetch(&Desk::new(), &closed, (0..9).map(|at| closed.url(&format!("/{at}")))).unfetched, 9);
    assert!(closed.asked().len() <= 2, "{:?}", closed.asked());
}

#[test]
fn a_host_that_keeps_failing_is_left_and_the_untried_addresses_come_first_next_time() {
    let mock = Mock::start(|path, _| if path < "/b" { Answer::status(500, "") } else { Answer::with(png(1)) });
    let addresses =
        || (0..6).map(|at| format!("/a{at}")).chain((0..30).map(|at| format!("/b{at}"))).map(|it| mock.url(&it));
    let desk = Desk::new();
    let report = fetch(&desk, &mock, addresses());
    assert!(report.pictures.fetched <= 1 && report.problems.len() < 10, "{report:?}");
    let mut enough = |at: collex_import::Progress| at.done < 29 || desk.catalog.count_unfetched(None).unwrap() > 6;
    fetch_pictures(&desk.catalog, &[mock.host()], &mut enough).ok();
    assert_eq!(desk.catalog.count_unfetched(None).unwrap(), 6);
}

#[test]
fn an_image_service_is_asked_to_scale_and_then_for_what_it_has() {
    let mock = Mock::start(|path, _| match path {
        "/scaling/full/!2048,2048/0/default.jpg" => Answer::with(png(1)),
        "/fixed/full/max/0/default.jpg" => Answer::with(png(2)),
        "/small/full/200,/0/default.jpg" => Answer::with(png(3)),
        _ => Answer::status(400, ""),
    });
    let paths = [
        "/scaling/full/full/0/default.jpg",
        "/fixed/full/max/0/default.jpg",
        "/small/full/200,/0/default.jpg",
        "/scaling/info.json",
    ];
    let desk = Desk::new();
    fetch(&desk, &mock, paths.map(|path| mock.url(path)));
    assert_eq!(pictures(&desk), [[1], [2], [3], [1]]);
}

#[test]
fn a_typed_address_allows_its_own_host_and_port_alone() {
    let other = Mock::start(|_, _| Answer::with(png(9)));
    let rows = table(["images/a.png".into(), other.url("/b.png")]);
    let mock = Mock::start(move |path, _| match path {
        "/pots.csv" => Answer::with(rows.clone()),
        "/images/a.png" => Answer::with(png(1)),
        "/cups/download" => Answer::with(zipped(&[("cups.json", br#"[{"id": 1, "title": "Cup"}]"#)])),
        _ => Answer::status(404, ""),
    });
    let desk = Desk::new();
    let from = |path| import(&desk.catalog, &Input::typed(&mock.url(path)), &Options::default(), &mut |_| true);
    assert_eq!(from("/pots.csv").unwrap().collections[0].as_str(), "pots");
    assert_eq!((pictures(&desk), other.asked().len(), mock.times("/pots.csv").len()), (vec![vec![1], vec![]], 0, 1));
    assert_eq!(from("/cups/download").unwrap().collections[0].as_str(), "cups");
    assert!(from("/gone.csv").unwrap_err().to_string().contains("404"));
}

#[tokio::test]
async fn a_server_fetches_what_an_import_left() {
    let (desk, mock) = (Desk::new(), Mock::start(|_, _| Answer::with(png(1))));
    assert_eq!((desk.import(table([mock.url("/a")])).unfetched, mock.asked().len()), (1, 0));
    let mut written = desk.catalog.watch();
    let server = tokio::spawn(keep_fetching(desk.catalog.clone(), vec![mock.host()]));
    while desk.catalog.count_unfetched(None).unwrap() > 0 {
        tokio::time::timeout(Duration::from_secs(60), written.changed()).await.unwrap().unwrap();
    }
    server.abort();
    assert_eq!(pictures(&desk), [[1]]);
}
