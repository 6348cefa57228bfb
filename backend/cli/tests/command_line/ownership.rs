use collex_tests::museum::Museum;
use serde_json::Value;

use crate::{column, pottery};

#[tokio::test]
async fn commands_work_through_a_server_and_again_after_it_is_killed() {
    let museum = Museum::with_sample();
    let server = museum.serve();
    assert!(museum.error(["serve", "--port", "0"]).contains(&server.url));

    assert_eq!(museum.json(["import", &pottery(&museum, "1,Jug,tin\n")])["added"], 1);
    assert_eq!(museum.json(["collections"]).as_array().unwrap().len(), 4);
    assert_eq!(column(&museum.json(["search", "a pitcher", "--mode", "titles"])["hits"], "title")[0], "Jug");
    let vector = museum.json(["embed", "--text", "a jug"]);
    let over_rest: Value =
        reqwest::get(format!("{}api/search?q=oak&limit=3", server.url)).await.unwrap().json().await.unwrap();
    assert_eq!(museum.json(["search", "oak", "--limit", "3"]), over_rest);

    drop(server);
    assert_eq!(museum.json(["search", "oak", "--limit", "3"]), over_rest);
    assert_eq!(museum.json(["embed", "--text", "a jug"]), vector);
}

#[tokio::test]
async fn the_owner_takes_no_job_without_its_token() {
    let museum = Museum::with_sample();
    let _server = museum.serve();
    let path = museum.data().join("owner.json");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&path.metadata().unwrap().permissions()) & 0o077, 0);
    let owner: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let request = reqwest::Client::new().post(format!("http://{}/", owner["address"].as_str().unwrap()));
    assert_eq!(request.bearer_auth("wrong").json("Collections").send().await.unwrap().status(), 401);
}

#[test]
fn commands_started_together_all_succeed() {
    let museum = Museum::empty();
    museum.json(["import", &pottery(&museum, "1,Jug,tin\n"), "--no-embed"]);
    std::thread::scope(|threads| {
        for _ in 0..8 {
            threads.spawn(|| assert_eq!(museum.json(["search", "jug", "--mode", "words"])["total"], 1));
        }
    });
}
