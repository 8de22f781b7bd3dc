use goodness::table::{Column, Kind, NO_CATEGORY, ReadOptions, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "length,mass,kind\n1.5,1200,cat\n-2.25,950,dog\n3,4000.5,cat\n0.5,12,dog\n";

pub fn read(file: impl AsRef<[u8]>) -> Table {
    Table::read(file.as_ref(), &ReadOptions::default()).unwrap()
}

fn read_with(file: impl AsRef<[u8]>, options: ReadOptions) -> Table {
    Table::read(file.as_ref(), &options).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    Table::read(file.as_ref(), &ReadOptions::default()).unwrap_err().to_string()
}

fn names(table: &Table) -> Vec<&str> {
    table.columns.iter().map(|column| column.name.as_str()).collect()
}

fn in_use(table: &Table) -> Vec<&str> {
    table.columns.iter().filter(|column| column.kind != Kind::Unused).map(|column| column.name.as_str()).collect()
}

fn words(column: &Column) -> Vec<&str> {
    column.codes.iter().map(|&code| column.categories.get(usize::from(code)).map_or("", String::as_str)).collect()
}

fn has_note(table: &Table, part: &str) -> bool {
    table.notes.iter().any(|note| note.contains(part))
}

/// A header, and `count` rows from `row`.
pub fn csv(header: &str, count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).fold(format!("{header}\n"), |text, index| text + &row(index) + "\n")
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let numbered = CLEAN.lines().zip(["", "1", "2", "3", "4"]).map(|(line, number)| format!("{number},{line}\n"));
    let texts = [
        CLEAN.to_string(),
        CLEAN.trim().into(),
        format!("\u{FEFF}{CLEAN}"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', "|"),
        CLEAN.replace(',', ";").replace('.', ","),
        CLEAN.replace(',', " ").replace('.', ","),
        CLEAN.replace(',', "   ").replace('\n', "\n "),
        CLEAN.replace(',', ", ").replace("cat", "\"cat\""),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",,\n"),
        format!("Our pets, 2026\n,,\n\n{}", CLEAN.replace("dog\n", "dog\n\n,,\n")),
        CLEAN.split_once('\n').unwrap().1.into(),
        CLEAN.replace("length,mass,kind", "0,1,2"),
        format!("# {CLEAN}"),
        CLEAN.replace("12,dog", "12,DOG "),
        CLEAN.replace("12,dog", "12,ｄｏｇ."),
        CLEAN.replace("1200", "\"1,200\"").replace("4000.5", "\"4,000.5\""),
        CLEAN.replace('-', "−").replace("950", "９５０"),
        CLEAN.replace("-2.25", "(2.25)").replace("1200", "€1 200").replace("950", "9.5e2"),
        CLEAN.replace(",cat", " g,cat").replace(",dog", "g,dog"),
        format!("{CLEAN}2.75,6162.5,Total\n0.69,1540.6,Average\nSource: our class\n"),
        CLEAN.replace("3,", "length,mass,kind\n3,"),
        CLEAN.replace("kind\n", "kind\n(cm),,\n"),
        CLEAN.replace("kind\n", "kind\ncm,g,\n"),
        numbered.collect(),
        format!(
            "% a, b, c\n@RELATION pets\n@attribute 'length' real\n@attribute mass real\n@attribute kind {{cat, dog}}\n@data\n{}",
            &CLEAN[17..]
        ),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let (table, text) = (read(&file), String::from_utf8_lossy(&file));
        let used: Vec<&Column> = table.columns.iter().filter(|column| column.kind != Kind::Unused).collect();
        assert_eq!(used.len(), 3, "{text}");
        assert_eq!(used[0].numbers, [1.5, -2.25, 3.0, 0.5], "{text}");
        assert_eq!(used[1].numbers, [1200.0, 950.0, 4000.5, 12.0], "{text}");
        assert_eq!(words(&table.columns[table.target]), ["cat", "dog", "cat", "dog"], "{text}");
        assert!(!text.contains("length") || in_use(&table) == ["length", "mass", "kind"], "{text}");
    }
}

#[test]
fn letters_survive_the_encodings_that_excel_writes() {
    for (encoding, header, classes) in [
        (encoding_rs::WINDOWS_1251, "рост;вес;животное", ["кошка", "мышка", "собака"]),
        (encoding_rs::SHIFT_JIS, "身長;体重;動物の種類", ["犬", "猫", "鳥"]),
        (encoding_rs::WINDOWS_1252, "Größe;Preis;Stück", ["Bär", "Löwe", "Möwe"]),
    ] {
        let text = csv(header, 12, |row| format!("{};{},20;{}", row * row, row % 5, classes[row / 4]));
        let table = read(encoding.encode(&text).0);
        assert_eq!(names(&table).join(";"), header);
        assert_eq!(table.columns[2].categories, classes);
        assert_eq!(table.assumed.encoding.as_deref(), Some(encoding.name()));
    }
    let chosen = read_with(b"a,b\n1,\xE4\n2,x", ReadOptions { encoding: Some("greek".into()), ..Default::default() });
    assert_eq!(chosen.columns[1].categories, ["x", "δ"]);
}

#[test]
fn numbers_can_name_columns() {
    let row = |row: usize| format!("P{row},{},{},{}", 30 + 3 * row, 35 + row % 7, ["fail", "pass"][row / 9]);
    for header in ["Name,2023,2024,Result", "Name,1,2,Result"] {
        let table = read(csv(header, 18, row));
        assert_eq!((table.row_count, names(&table).join(",")), (18, header.into()));
        assert_eq!(table.columns[table.target].categories, ["fail", "pass"]);
    }
    let table =
        read_with(csv("Name,2023,2024,Result", 18, row), ReadOptions { header: Some(false), ..Default::default() });
    assert_eq!(table.row_count, 19);
}

#[test]
fn classes_are_neither_dropped_nor_merged() {
    let classes = |names: [&str; 3], options| {
        let table = read_with(csv("x,y,c", 12, |row| format!("{},{},{}", row * row, row % 5, names[row / 4])), options);
        table.columns[2].categories.join(" ")
    };
    assert_eq!(classes(["NA", "EU", "AS"], ReadOptions::default()), "AS EU NA");
    assert_eq!(classes(["NA", "EU", "AS"], ReadOptions { na_is_gap: Some(true), ..Default::default() }), "AS EU");
    assert_eq!(classes(["NA", "MALE", "FEMALE"], ReadOptions::default()), "FEMALE MALE");
    assert_eq!(classes(["AA", "Aa", "aa"], ReadOptions::default()), "AA Aa aa");
    assert_eq!(classes(["Yes", "yes", "No"], ReadOptions::default()), "No Yes");
    assert_eq!(classes(["B", "b", "A"], ReadOptions { case_matters: Some(true), ..Default::default() }), "A B b");
    assert_eq!(classes(["10", "2", "2.0"], ReadOptions::default()), "2 10");

    let table = read("x,y,grade\n1,9,Good\n2,7,Poor\n8,3,Good\n5,5,Average\n4,4,Average\n");
    assert_eq!((table.row_count, table.columns[2].categories.len()), (5, 3));
}

#[test]
fn units_are_taken_off_and_never_mixed() {
    let table = read(
        "height\tweight\tanimal\n24 cm\t4 kg\tcat\n55 cm\t27 kg\tdog\n26 cm\t5 kg\tcat\n60cm\t30 kg\tdog\n1 m\t40 kg\tdog",
    );
    assert_eq!(in_use(&table), ["height", "weight", "animal"]);
    assert_eq!(table.columns[0].numbers[..4], [24.0, 55.0, 26.0, 60.0]);
    assert!(table.columns[0].numbers[4].is_nan());
    assert_eq!(table.notes[0], "In “height”, “1 m” could not be read as a number, and counts as missing (row 6).");
    let forms = read(csv("form,age", 12, |row| format!("{},{}", ["9A", "9B", "10C"][row % 3], row % 4)));
    assert_eq!(forms.columns[0].kind, Kind::Category);
}

#[test]
fn dates_and_times_are_numbers() {
    for (cells, numbers, format) in [
        (["1970-01-02", "2024-03-01"], [1.0, 19783.0], "%Y-%m-%d"),
        (["02.01.1970", "01.03.2024"], [1.0, 19783.0], "%d.%m.%Y"),
        (["1/2/1970", "2/29/2024"], [1.0, 19782.0], "%m/%d/%Y"),
        (["2 Jan 1970", "2024-03-01"], [1.0, 19783.0], "%Y-%m-%d"),
        (["1970-01-02T06:00:00Z", "1970-01-03 6:00 PM"], [1.25, 2.75], "%Y-%m-%d %H:%M"),
        (["6:30", "25:15"], [6.5, 25.25], "%H:%M"),
        (["12:30 am", "1:15 PM"], [0.5, 13.25], "%I:%M %p"),
    ] {
        let table = read(format!("when,class\n{},a\n{},b", cells[0], cells[1]));
        let column = &table.columns[0];
        assert_eq!((column.kind, &column.numbers[..]), (Kind::Number, &numbers[..]), "{cells:?}");
        assert_eq!(column.date_format.as_deref(), Some(format));
    }
}

#[test]
fn what_reads_two_ways_is_reported_and_can_be_changed() {
    let dates = "when,class\n01/02/1970,a\n02/02/1970,b";
    assert!(has_note(&read(dates), "“01/02/1970” was read with the day first"));
    assert_eq!(read(dates).columns[0].numbers, [31.0, 32.0]);
    assert_eq!(
        read_with(dates, ReadOptions { day_first: Some(false), ..Default::default() }).columns[0].numbers,
        [1.0, 32.0]
    );

    let numbers = "a,b,c\n\"1,200\",7,x\n950,4,y";
    assert!(has_note(&read(numbers), "1,200 could be read two ways, and was read as 1200"));
    assert_eq!(read(numbers).assumed.decimal_comma, Some(false));
    assert_eq!(
        read_with(numbers, ReadOptions { decimal_comma: Some(true), ..Default::default() }).columns[0].numbers[0],
        1.2
    );
}

#[test]
fn a_code_for_no_value_is_a_gap_and_a_far_number_is_pointed_out() {
    let with = |cell: &'static str| {
        csv("mass,kind", 30, |row| {
            format!("{},{}", if row == 3 { cell.into() } else { (30 + row % 9).to_string() }, row % 2)
        })
    };
    let table = read(with("-9999"));
    assert!(table.columns[0].numbers[3].is_nan());
    assert_eq!(table.notes[0], "In “mass”, “-9999” looks like a code for no value, and counts as missing (row 5).");
    let kept = read_with(with("-9999"), ReadOptions { nines_are_gaps: Some(false), ..Default::default() });
    assert_eq!(kept.columns[0].numbers[3], -9999.0);
    assert!(has_note(&read(with("3600")), "“3600” is far from the other numbers, and may be a mistake (row 5)"));
}

#[test]
fn a_gap_keeps_its_row_and_every_skipped_row_is_named() {
    let table = read(format!("{CLEAN}\nNA,1,cat\n1,tall,dog\n1,2,\n1,5,2,cat\n"));
    assert_eq!((table.row_count, table.skipped), (7, 1));
    assert_eq!(table.columns[2].codes[6], NO_CATEGORY);
    let notes = [
        "Skipped row 10: more cells than the table has columns.",
        "In “mass”, “tall” could not be read as a number, and counts as missing (row 8).",
        "Missing cells: 1 in “length”, 1 in “mass”, 1 in “kind”.",
    ];
    assert_eq!(table.notes, notes);
    assert_eq!(read("about 1,2,a\n1,2,a\n5,4,b\n3,3,b").row_count, 4);
}

#[test]
fn columns_that_teach_nothing_are_unused() {
    let header = "Timestamp,PupilId,Name,School,Sample Number,Born,Sleep,Sport,Comments,Late,Pets";
    let table = read(csv(header, 40, |row| {
        let (id, born, comment) = (row * 37 % 101, 1 + row % 28, ["", "", "Ill", "New here", "Hm"][row % 5]);
        let (sport, late) = (["Often", "Never"][row % 2], ["Yes", "No", "No"][row % 3]);
        format!(
            "10/26/2023 12:{:02}:28,{id},Pupil {row},Hill,{row},2010-03-{born:02},{},{sport},{comment},{late},{}",
            row,
            6 + row % 4,
            row % 3
        )
    }));
    assert_eq!(in_use(&table), ["Sleep", "Sport", "Late", "Pets"]);
    assert_eq!(in_use(&read(csv("year,people", 9, |row| format!("{},{}", 2000 + row, row * row)))), ["year", "people"]);
}

#[test]
fn tables_of_words_and_of_one_row_or_column_open() {
    let table =
        read("Our survey\nSleeps well,Does sport,Likes maths\nAgree,Often,Yes\nDisagree,Never,No\nAgree,Never,Yes");
    assert_eq!((in_use(&table), table.target), (vec!["Sleeps well", "Does sport", "Likes maths"], 2));
    assert_eq!(read("a,x\nb,y\na,y\nb,x").row_count, 4);
    assert_eq!(read("height,fur\n24,long").columns[0].numbers, [24.0]);
    assert_eq!(read("height\n24\n5.5").columns[0].numbers, [24.0, 5.5]);
    assert_eq!(names(&read("a,a,,b\n1,2,3,x\n4,5,6,y")), ["a", "a (2)", "Column 3", "b"]);
}

#[test]
fn a_workbook_opens_at_its_first_table_and_offers_its_other_sheets() {
    for file in [&include_bytes!("../fixtures/pets.xlsx")[..], include_bytes!("../fixtures/pets.ods")] {
        let table = read(file);
        assert_eq!(
            (table.assumed.sheet.as_deref(), table.sheets.join(" ")),
            (Some("Pets"), "About Pets Plants".into())
        );
        assert_eq!(names(&table), ["mass", "born", "wakes", "tame", "kind"]);
        assert_eq!(table.columns[0].numbers, [1.234, 27.0, 0.3]);
        assert_eq!(table.columns[1].numbers, [19783.0, 19784.0, 19790.0]);
        assert_eq!(table.columns[2].numbers, [6.5, 7.0, 8.25]);
        assert_eq!(words(&table.columns[3]), ["TRUE", "FALSE", "TRUE"]);
        assert_eq!((words(&table.columns[4]), &table.lines[..]), (vec!["кот", "dog", "кот"], &[4, 5, 6][..]));
        let plants = read_with(file, ReadOptions { sheet: Some("Plants".into()), ..Default::default() });
        assert_eq!(names(&plants), ["height", "plant"]);
        assert!(refusal(&file[..file.len() / 2]).contains("damaged"));
    }
}

#[test]
fn refusals_name_their_cause() {
    let rows = |count: usize| "1,2,a\n".repeat(count);
    assert!(refusal(" \n").contains("empty"));
    assert!(refusal(b"\x89PNG\0").contains("not text or a spreadsheet"));
    assert!(refusal(b"\xD0\xCF\x11\xE0").contains(".xls"));
    assert!(refusal("height,mass,kind\n").contains("no rows"));
    assert!(refusal(format!("{CLEAN}1,2,\"cat\n3,4,dog\n")).contains("row 6 is never closed"));
    assert!(refusal(format!("{CLEAN}1,2,\"cat\n3,4,\"dog\"\n")).contains("row 6 is never closed"));
    assert!(refusal(rows(100_001)).contains("more than 100,000 rows"));
    assert!(refusal(("1,".repeat(1001) + "\n").repeat(2)).contains("more than 1,000 columns"));
    assert!(refusal(vec![b'1'; (20 << 20) + 1]).contains("larger than 20 MB"));
    assert_eq!(read(format!("x,y,class\n{}", rows(100_000))).row_count, 100_000);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_rows_come_back_as_they_were_written(
        drawn in prop::collection::vec((-1e9..1e9, -1e-3..1e-3, 0..3_usize), 0..30),
        (separator, mark) in prop::sample::select(&[(b',', "."), (b';', ","), (b';', "."), (b'\t', ","), (b'\t', "."), (b'|', ".")]),
    ) {
        let classes = ["<b>a</b>", "b, \"c\"; d", "セトサ"];
        let rows = [vec![(0.5_f64, 0.25_f64, 0), (1.5, 2.5, 1), (-3.5, 9.5, 2)], drawn].concat();
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["x", "y", "class"]).unwrap();
        for (x, y, class) in &rows {
            writer.write_record([&x.to_string().replace('.', mark), &y.to_string().replace('.', mark), classes[*class]]).unwrap();
        }
        let table = read(writer.into_inner().unwrap());
        let found = (0..table.row_count).map(|row| (table.columns[0].numbers[row], table.columns[1].numbers[row], words(&table.columns[2])[row]));
        prop_assert!(found.eq(rows.iter().map(|&(x, y, class)| (x, y, classes[class]))));
    }

    #[test]
    fn a_damaged_table_is_sound_or_refused(edits in prop::collection::vec((0..CLEAN.len(), 0..40_usize, "[,;\t\n\r\" .:/e019aé-]{0,8}"), 0..5)) {
        let mut file = CLEAN.as_bytes().to_vec();
        for (at, cut, put) in edits {
            file.splice(at.min(file.len())..(at + cut).min(file.len()), put.bytes());
        }
        if let Ok(table) = Table::read(&file, &ReadOptions::default()) {
            prop_assert!(table.check().is_ok() && table.row_count > 0);
        }
    }
}
