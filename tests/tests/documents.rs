use std::{fs, path::Path};

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_every_page_is_in_the_readme() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let mut pages = vec![root.join("README.md"), root.join("ARCHITECTURE.md")];
    for page in fs::read_dir(root.join("docs")).unwrap().map(Result::unwrap) {
        assert!(readme.contains(&format!("docs/{}", page.file_name().display())), "{page:?}");
        pages.extend(Some(page.path()).filter(|path| path.extension().is_some_and(|kind| kind == "md")));
    }
    for page in pages {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(target.starts_with("http") || page.parent().unwrap().join(target).exists(), "{page:?}: {target}");
        }
    }
}
