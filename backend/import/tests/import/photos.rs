//! Picture files: on their own, named by a table, or matched to it.

use std::fs;

use crate::{Desk, counts, png, widths, zipped};

#[test]
fn a_folder_of_pictures_is_a_collection() {
    let desk = Desk::new();
    desk.picture("shots/blue_jug.png", 10);
    desk.picture("shots/hall/cup.JPG", 20);
    desk.picture("shots/unnamed", 30);
    desk.write("shots/blue_jug.png.xml", "<scan/>");
    desk.write("shots/broken.jpg", "no picture");
    desk.write("shots/._blue_jug.png", "clutter");
    assert_eq!(counts(&desk.import_as("shots", None).unwrap()), [3, 0, 0, 1]);
    assert_eq!(desk.ids(), ["blue_jug.png", "hall/cup.JPG", "unnamed"]);
    assert_eq!(desk.titles()[0], "blue jug");
}

#[test]
fn file_names_are_matched_to_identifiers_and_the_rest_are_listed() {
    let desk = Desk::new();
    let table =
        "id,accession_number,title\n1987,2001.5,Lid\n2,1987.12,Jug\n3,1987.12.1,Stopper\n007,,Cup\n5,1987.1,Pin\n";
    desk.write("pots/objects.csv", table);
    let files = ["1987_12_b", "1987_12a", "1987-12-1", "7", "1987_13", "2001.5/front", "1987_120", "holiday"];
    (1..).zip(files).for_each(|(width, name)| desk.picture(&format!("pots/Fotos/{name}.png"), width));
    for source in ["pots", "pots/objects.csv"] {
        assert_eq!(desk.preview(source).picture_files, 5);
    }
    let report = desk.import_as("pots", None).unwrap();
    assert_eq!(desk.records().iter().map(widths).collect::<Vec<_>>(), [&[6][..], &[2, 1], &[3], &[4], &[]]);
    assert_eq!(report.unmatched_pictures.first, ["Fotos/1987_13.png", "Fotos/1987_120.png", "Fotos/holiday.png"]);

    fs::remove_dir_all(desk.path("pots/Fotos")).unwrap();
    desk.picture("pots/1987_1.png", 9);
    assert_eq!(counts(&desk.import_as("pots", None).unwrap()), [0, 1, 4, 0], "one more photo strips no other record");
}

#[test]
fn a_named_picture_is_found_as_the_museum_wrote_it_but_never_outside_the_source() {
    let desk = Desk::new();
    let photos = [("x/A.PNG", png(1)), ("b.png", png(2)), ("c d.png", png(3)), ("e.png", png(4))];
    desk.write("pots/photos.zip", zipped(&photos.each_ref().map(|(name, file)| (*name, &file[..]))));
    desk.picture("secret.png", 9);
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("secret.png"), desk.path("pots/link.png")).unwrap();
    let outside = desk.path("secret.png");
    let table = format!(
        "Nr,Titel,Foto\n1,Jug,a.png; b.tif\n2,Cup,C:\\Bilder\\e.png|c%20d.png\n3,Pin,../secret.png|{}|link.png|y/A.PNG\n",
        outside.display()
    );
    desk.write("pots/pots.csv", table);
    let report = desk.import_as("pots", None).unwrap();
    assert_eq!(desk.records().iter().map(widths).collect::<Vec<_>>(), [&[1, 2][..], &[4, 3], &[]]);
    assert_eq!((report.problems.len(), report.unmatched_pictures.count), (4, 0));
    let key = desk.catalog.sources_of(&report.collections[0]).unwrap().unwrap().0;
    assert_eq!(desk.catalog.picture_faults(key).unwrap().len(), 4);
}

#[test]
fn a_duplicate_id_does_not_cost_the_first_record_its_photo() {
    let desk = Desk::new();
    desk.picture("pots/7.png", 7);
    assert_eq!(counts(&desk.import("id,title\n7,Jug\n7,Again\n")), [1, 0, 0, 1]);
    assert_eq!(widths(&desk.records()[0]), [7]);
}
