use collex_protocol::FieldRole;

use crate::read_file;

/// `§` stands where the prefix goes.
pub const JUG: &str = r#"<§lido>
  <§lidoRecID §type="local">DE-1/0042</§lidoRecID>
  <§descriptiveMetadata xml:lang="de">
    <§objectClassificationWrap><§objectWorkTypeWrap><§objectWorkType>
      <§term xml:lang="de">Krug</§term><§term xml:lang="en">jug</§term><§term §addedSearchTerm="yes">Pott</§term>
    </§objectWorkType></§objectWorkTypeWrap></§objectClassificationWrap>
    <§objectIdentificationWrap>
      <§titleWrap><§titleSet>
        <§appellationValue §pref="alternate">Kanne</§appellationValue>
        <§appellationValue §pref="http://terminology.lido-schema.org/lido00169">Krug mit
          Blüten &amp; Vögeln</§appellationValue>
        <§appellationValue xml:lang="en-GB">Jug with flowers</§appellationValue>
      </§titleSet></§titleWrap>
      <§repositoryWrap>
        <§repositorySet §type="former"><§workID>Alt 7</§workID></§repositorySet>
        <§repositorySet §type="current"><§workID §type="Inventarnummer">1987.012</§workID></§repositorySet>
      </§repositoryWrap>
      <§objectMeasurementsWrap><§objectMeasurementsSet><§objectMeasurements><§measurementsSet>
        <§measurementType>Höhe</§measurementType><§measurementUnit>cm</§measurementUnit>
        <§measurementValue>21</§measurementValue>
      </§measurementsSet></§objectMeasurements></§objectMeasurementsSet></§objectMeasurementsWrap>
    </§objectIdentificationWrap>
    <§eventWrap>
      <§eventSet><§event>
        <§eventType><§term>Erwerbung</§term></§eventType>
        <§eventActor><§displayActorInRole>Kunsthandel</§displayActorInRole></§eventActor>
        <§eventDate><§displayDate>1987</§displayDate></§eventDate>
      </§event></§eventSet>
      <§eventSet><§event>
        <§eventType><§conceptID>http://terminology.lido-schema.org/lido00007</§conceptID><§term>Getöpfert</§term></§eventType>
        <§eventActor><§actorInRole><§actor><§nameActorSet>
          <§appellationValue>Manufaktur Nord</§appellationValue>
        </§nameActorSet></§actor><§attributionQualifierActor>zugeschrieben</§attributionQualifierActor></§actorInRole></§eventActor>
        <§eventDate><§displayDate>Rokoko</§displayDate>
          <§date><§earliestDate>1740-01-01</§earliestDate><§latestDate>1760-12-31</§latestDate></§date></§eventDate>
        <§eventMaterialsTech><§displayMaterialsTech><![CDATA[Fayence]]></§displayMaterialsTech></§eventMaterialsTech>
      </§event></§eventSet>
    </§eventWrap>
  </§descriptiveMetadata>
  <§administrativeMetadata xml:lang="de">
    <§recordWrap><§recordInfoSet><§recordInfoLink>https://museum.example/o?id=42&view=all</§recordInfoLink></§recordInfoSet></§recordWrap>
    <§resourceWrap>
      <§resourceSet>
        <§resourceRepresentation §type="image_thumb"><§linkResource>https://museum.example/s/42.jpg</§linkResource></§resourceRepresentation>
        <§resourceRepresentation §type="provided_image"><§linkResource>https://museum.example/l/42</§linkResource></§resourceRepresentation>
        <§resourceDescription>Vorderseite</§resourceDescription>
        <§rightsResource><§rightsType><§term>CC BY 4.0</§term></§rightsType></§rightsResource>
      </§resourceSet>
      <§resourceSet><§resourceRepresentation><§linkResource>https://museum.example/42.mp3</§linkResource></§resourceRepresentation></§resourceSet>
    </§resourceWrap>
  </§administrativeMetadata>
</§lido>"#;

#[test]
fn a_record_reads_the_same_under_any_prefix() {
    let wraps = [("lido:", "xmlns:lido"), ("x:", "xmlns:x"), ("", "xmlns"), ("undeclared:", "schema")];
    for (prefix, declaration) in wraps {
        let xml = format!("<§lidoWrap {declaration}=\"http://www.lido-schema.org\">{JUG}</§lidoWrap>");
        let jug = read_file("export.xml", xml.replace('§', prefix));
        assert_eq!((jug.ids(), jug.titles()), (vec!["DE-1/0042"], vec!["Krug mit Blüten & Vögeln"]));
        assert_eq!(jug.translated(0, "en", None), ["Jug with flowers"]);
        assert_eq!(jug.values(0, "other_titles"), ["Kanne"]);
        assert_eq!(
            (jug.values(0, "object_type"), jug.translated(0, "en", Some("object_type"))),
            (vec!["Krug"], vec!["jug"])
        );
        assert_eq!(jug.with_role(0, FieldRole::CatalogueNumber), ["1987.012"]);
        assert_eq!(jug.values(0, "other_numbers"), ["Alt 7"]);
        assert_eq!(jug.with_role(0, FieldRole::Size), ["Höhe 21 cm"]);
        assert_eq!(jug.with_role(0, FieldRole::Material), ["Fayence"]);
        assert_eq!(jug.values(0, "link"), ["https://museum.example/o?id=42&view=all"]);
        assert_eq!(jug.collections[0].texts["de"].labels["dimensions"], "Maße");
    }
}

#[test]
fn an_acquisition_is_kept_but_gives_no_maker_or_date() {
    let jug = read_file("jug.xml", JUG.replace('§', ""));
    assert_eq!(jug.with_role(0, FieldRole::Maker), ["Manufaktur Nord (zugeschrieben)"]);
    assert_eq!(jug.with_role(0, FieldRole::Date), ["Rokoko", "1740–1760"]);
    assert_eq!(
        (jug.values(0, "erwerbung_date"), jug.values(0, "erwerbung_people")),
        (vec!["1987"], vec!["Kunsthandel"])
    );
}

#[test]
fn each_resource_gives_one_picture_with_its_caption_and_rights() {
    let jug = read_file("jug.xml", JUG.replace('§', ""));
    assert_eq!(jug.pictures(0), ["https://museum.example/l/42"]);
    assert_eq!(jug.records[0].pictures[0].caption.as_deref(), Some("Vorderseite"));
    assert_eq!(jug.with_role(0, FieldRole::Rights), ["CC BY 4.0"]);
    assert_eq!(jug.values(0, "other_media"), ["https://museum.example/42.mp3"]);
}

#[test]
fn a_second_description_translates_the_first() {
    let described = |language, title, note| {
        format!(
            "<descriptiveMetadata xml:lang='{language}'><objectIdentificationWrap>
               <titleWrap><titleSet><appellationValue>{title}</appellationValue></titleSet></titleWrap>
               <objectDescriptionWrap><objectDescriptionSet><descriptiveNoteValue>{note}</descriptiveNoteValue>
               </objectDescriptionSet></objectDescriptionWrap></objectIdentificationWrap></descriptiveMetadata>"
        )
    };
    let comb = read_file(
        "comb.xml",
        format!("<lido>{}{}</lido>", described("de", "Kamm", "Aus Horn"), described("en", "Comb", "Of horn")),
    );
    assert_eq!((comb.titles(), comb.translated(0, "en", None)), (vec!["Kamm"], vec!["Comb"]));
    assert_eq!(comb.values(0, "description"), ["Aus Horn"]);
    assert_eq!(comb.translated(0, "en", Some("description")), ["Of horn"]);
}

#[test]
fn a_file_larger_than_any_record_may_be_is_streamed() {
    let padding = " ".repeat(60_000);
    let records: String = (0..300).map(|at| format!("<lido><lidoRecID>{at}</lidoRecID>{padding}</lido>\n")).collect();
    let all = read_file("all.xml", format!("<lidoWrap>\n{records}</lidoWrap>"));
    assert_eq!((all.records.len(), all.records[299].line, &*all.failure), (300, Some(301), ""));
}
