//! Workbooks with no more parts than Excel needs.

use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

/// `<row>`s of inline texts and numbers, from lines of cells between semicolons.
pub fn rows(table: &str) -> String {
    let cell = |row: usize, (column, text): (usize, &str)| {
        let at = format!("{}{row}", char::from(b'A' + column as u8));
        match text.parse::<f64>() {
            Ok(_) => format!(r#"<c r="{at}"><v>{text}</v></c>"#),
            Err(_) => format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    let row = |(line, row): (&str, usize)| {
        let cells: String = line.split(';').enumerate().map(|own| cell(row, own)).collect();
        format!(r#"<row r="{row}">{cells}</row>"#)
    };
    table.lines().zip(1..).map(row).collect()
}

/// Each sheet has a name and its `<row>`s. The style 1 is a date's.
pub fn workbook(sheets: &[(&str, &[u8])]) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut part = |name: &str, pieces: &[&[u8]]| {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        pieces.iter().for_each(|piece| zip.write_all(piece).unwrap());
    };
    let link = |id, sort, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{OFFICE}/{sort}" Target="{target}"/>"#)
    };
    let (mut listed, mut links) = (String::new(), String::new());
    for (id, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/sheet{id}.xml"));
        let xml: [&[u8]; 3] = [b"<worksheet><sheetData>", rows, b"</sheetData></worksheet>"];
        part(&format!("xl/worksheets/sheet{id}.xml"), &xml);
    }
    let book = format!(r#"<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>"#);
    part("xl/workbook.xml", &[book.as_bytes()]);
    let root = link(0, "officeDocument", "xl/workbook.xml");
    for (name, links) in [("xl/_rels/workbook.xml.rels", links), ("_rels/.rels", root)] {
        part(name, &[b"<Relationships>", links.as_bytes(), b"</Relationships>"]);
    }
    let styles = br#"<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>"#;
    part("xl/styles.xml", &[b"<styleSheet>", styles, b"</styleSheet>"]);
    zip.finish().unwrap().into_inner()
}
