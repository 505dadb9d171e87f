<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AddMarksCommand</name>
    <message>
        <source>Add photographs or scans of marks to an investigation, without searching</source>
        <translatorcomment>Model-translated: made by a language model, and not reviewed by a native-speaking examiner.</translatorcomment>
        <translation>Fotos oder Scans von Spuren zu einem Vorgang hinzufügen, ohne zu suchen</translation>
    </message>
    <message>
        <source>Kept as they are; they need no resolution</source>
        <translation>Die Dateien bleiben unverändert und brauchen keine Auflösung</translation>
    </message>
    <message>
        <source>What they were found on</source>
        <translation>Worauf sie gefunden wurden</translation>
    </message>
    <message>
        <source>The finger, joint or palm, if it is known</source>
        <translation>Finger, Fingerglied oder Handfläche, falls bekannt</translation>
    </message>
    <message>
        <source>Only this page or record of each file</source>
        <translation>Nur diese Seite oder diesen Datensatz jeder Datei</translation>
    </message>
</context>
<context>
    <name>AnalyseCommand</name>
    <message>
        <source>Scale, crop, enhance, mark up, assess and freeze a mark</source>
        <translation>Den Maßstab einer Spur setzen, sie zuschneiden, aufbereiten, markieren, bewerten und festschreiben</translation>
    </message>
    <message>
        <source>Its ID: M1</source>
        <translation>Die ID der Spur: M1</translation>
    </message>
    <message>
        <source>First start a new version from a frozen analysis</source>
        <translation>Zuerst aus einer festgeschriebenen Analyse eine neue Version beginnen</translation>
    </message>
    <message>
        <source>Two places on its ruler, in the original&apos;s pixels, and the millimetres between them</source>
        <translation>Zwei Stellen auf ihrem Lineal, in Pixeln des Originals, und die Millimeter dazwischen</translation>
    </message>
    <message>
        <source>In the original&apos;s pixels, or none</source>
        <translation>In Pixeln des Originals, oder none</translation>
    </message>
    <message>
        <source>First remove its enhancement steps</source>
        <translation>Zuerst ihre Aufbereitungsschritte entfernen</translation>
    </message>
    <message>
        <source>Add a step: channel=green, levels=BLACK,WHITE,GAMMA, contrast=MM,PERCENT, invert, mirror, turn=DEGREES, notch=PERCENT, ridges=PERCENT</source>
        <translation>Einen Schritt hinzufügen: channel=green, levels=SCHWARZ,WEISS,GAMMA, contrast=MM,PROZENT, invert, mirror, turn=GRAD, notch=PROZENT, ridges=PROZENT</translation>
    </message>
    <message>
        <source>Add a point: the original&apos;s pixels, degrees anticlockwise, then optionally ending, bifurcation, unsure, core or delta, and green, yellow or red</source>
        <translation>Einen Punkt hinzufügen: Pixel des Originals, Grad gegen den Uhrzeigersinn, dann wahlweise ending, bifurcation, unsure, core oder delta sowie green, yellow oder red</translation>
    </message>
    <message>
        <source>The finger, joint or palm that it is taken for</source>
        <translation>Finger, Fingerglied oder Handfläche, wovon sie vermutlich stammt</translation>
    </message>
    <message>
        <source>What it is good for</source>
        <translation>Wofür sie brauchbar ist</translation>
    </message>
    <message>
        <source>Replaces the notes on the analysis</source>
        <translation>Ersetzt die Notizen zur Analyse</translation>
    </message>
    <message>
        <source>Then freeze it, which comparison needs</source>
        <translation>Danach festschreiben; der Vergleich setzt das voraus</translation>
    </message>
    <message>
        <source>an iris is not a mark</source>
        <translation>eine Iris ist keine Spur</translation>
    </message>
    <message>
        <source>the point at %1,%2 is outside the mark&apos;s image</source>
        <translation>der Punkt bei %1,%2 liegt außerhalb des Spurenbilds</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a type nor a confidence</source>
        <translation>„%1“ ist weder ein Typ noch ein Sicherheitsgrad</translation>
    </message>
</context>
<context>
    <name>BackupCommand</name>
    <message>
        <source>Copy a case, even while it is in use, and check the copy</source>
        <translation>Einen Fall kopieren, auch während er benutzt wird, und die Kopie prüfen</translation>
    </message>
    <message>
        <source>The copy, or a folder for it; beside the case if not given</source>
        <translation>Die Kopie oder ein Ordner dafür; ohne Angabe neben dem Fall</translation>
    </message>
    <message>
        <source>Backed up to %1, which is whole. Audit chain head: %2</source>
        <translation>Gesichert in %1; die Kopie ist unversehrt. Endhash der Prüfkette: %2</translation>
    </message>
    <message>
        <source>Backed up to %1, which is damaged. Keep the earlier backups, and check the case.</source>
        <translation>Gesichert in %1, aber die Kopie ist beschädigt. Behalten Sie die früheren Sicherungen und prüfen Sie den Fall.</translation>
    </message>
</context>
<context>
    <name>BinaryRecord</name>
    <message>
        <source>a minutia&apos;s angle is more than a full turn</source>
        <translation>der Winkel einer Minuzie ist größer als eine volle Drehung</translation>
    </message>
    <message>
        <source>the record is of an edition other than ISO 19794-2:2005 and ANSI 378-2004</source>
        <translation>der Datensatz folgt einer anderen Ausgabe als ISO 19794-2:2005 und ANSI 378-2004</translation>
    </message>
    <message>
        <source>the record should have %1 bytes, and the file has %2</source>
        <translation>der Datensatz müsste %1 Bytes haben, die Datei hat %2</translation>
    </message>
    <message>
        <source>the record holds no finger</source>
        <translation>der Datensatz enthält keinen Finger</translation>
    </message>
    <message>
        <source>finger view %1</source>
        <translation>Fingeransicht %1</translation>
    </message>
    <message>
        <source>the record is longer than its finger views, so a count in it is damaged</source>
        <translation>der Datensatz ist länger als seine Fingeransichten, eine Anzahl darin ist also beschädigt</translation>
    </message>
</context>
<context>
    <name>ByteReader</name>
    <message>
        <source>cut short or damaged: %1 bytes needed and %2 left</source>
        <translation>unvollständig oder beschädigt: %1 Bytes nötig, %2 übrig</translation>
    </message>
    <message>
        <source>%1, at byte %2</source>
        <translation>%1, bei Byte %2</translation>
    </message>
</context>
<context>
    <name>ByteWriter</name>
    <message>
        <source>the format has no room for the value %1, at byte %2</source>
        <translation>das Format hat keinen Platz für den Wert %1, bei Byte %2</translation>
    </message>
</context>
<context>
    <name>CardLayout</name>
    <message>
        <source>%1 must be a list of %2 numbers, in inches</source>
        <translation>%1 muss eine Liste von %2 Zahlen sein, in Zoll</translation>
    </message>
    <message>
        <source>%1: its box must lie on the card, and be from %2 to %3 inches a side</source>
        <translation>%1: der Rahmen muss auf dem Blatt liegen und Seiten von %2 bis %3 Zoll haben</translation>
    </message>
    <message>
        <source>the layout has no name</source>
        <translation>der Vordruck hat keinen Namen</translation>
    </message>
    <message>
        <source>a card is from %1 to %2 inches a side</source>
        <translation>ein Blatt hat Seiten von %1 bis %2 Zoll</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>the layout has no blocks</source>
        <translation>der Vordruck hat keine Felder</translation>
    </message>
    <message>
        <source>%1: a layout has positions 1 to 15, each once</source>
        <translation>%1: ein Vordruck hat die Positionen 1 bis 15, jede nur einmal</translation>
    </message>
    <message>
        <source>each line must be level or upright, and lie on the card</source>
        <translation>jede Linie muss waagerecht oder senkrecht sein und auf dem Blatt liegen</translation>
    </message>
    <message>
        <source>a card is found by its printed lines: the layout needs two level and two upright ones, and no more than %1 in all</source>
        <translation>ein Blatt wird an seinen gedruckten Linien erkannt: der Vordruck braucht zwei waagerechte und zwei senkrechte, insgesamt höchstens %1</translation>
    </message>
    <message>
        <source>this is not a card layout, which is JSON in UTF-8: %1 on line %2</source>
        <translation>das ist keine Vordruckdatei (JSON in UTF-8): %1 in Zeile %2</translation>
    </message>
    <message>
        <source>this is not a card layout, which has &quot;format&quot;: %1</source>
        <translation>das ist keine Vordruckdatei; eine solche enthält &quot;format&quot;: %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>each line</source>
        <translation>jede Linie</translation>
    </message>
</context>
<context>
    <name>CardsCommand</name>
    <message>
        <source>List the cards that wait for review, or a subject&apos;s cards</source>
        <translation>Die Blätter auflisten, die auf Durchsicht warten, oder die Blätter einer Person</translation>
    </message>
    <message>
        <source>This subject&apos;s cards instead</source>
        <translation>Stattdessen die Blätter dieser Person</translation>
    </message>
    <message>
        <source>Take this entry out of the queue</source>
        <translation>Diesen Eintrag aus der Warteschlange nehmen</translation>
    </message>
    <message>
        <source>%1: the queue has no entry %2</source>
        <translation>%1: die Warteschlange hat keinen Eintrag %2</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>Zurückgehalten wegen</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Abgenommen</translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation>SHA-256 der Datei</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Write the court chart of a mark: both images, with numbered points</source>
        <translation>Die Vergleichstafel einer Spur ausgeben: beide Bilder mit nummerierten Punkten</translation>
    </message>
    <message>
        <source>The mark</source>
        <translation>Die Spur</translation>
    </message>
    <message>
        <source>Only the conclusion on this person</source>
        <translation>Nur das Ergebnis zu dieser Person</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Check a case&apos;s structure, every hash and the audit chain</source>
        <translation>Die Struktur eines Falls, jeden Hash und die Prüfkette prüfen</translation>
    </message>
    <message>
        <source>A head from an earlier check or report, which the chain must still hold</source>
        <translation>Ein Endhash aus einer früheren Prüfung oder einem Bericht, den die Kette noch enthalten muss</translation>
    </message>
    <message>
        <source>The case is whole: %1 originals, %2 templates, %3 audit entries</source>
        <translation>Der Fall ist unversehrt: %1 Originale, %2 Templates, %3 Protokolleinträge</translation>
    </message>
    <message>
        <source>Audit chain head: %1</source>
        <translation>Endhash der Prüfkette: %1</translation>
    </message>
    <message>
        <source>The recorded hash is that of entry %1, so the history up to there is unchanged</source>
        <translation>Der notierte Hash gehört zu Eintrag %1; das Protokoll ist also bis dorthin unverändert</translation>
    </message>
    <message>
        <source>The case is damaged. Keep it as it is, and go on from a backup.</source>
        <translation>Der Fall ist beschädigt. Bewahren Sie ihn unverändert auf und arbeiten Sie mit einer Sicherung weiter.</translation>
    </message>
</context>
<context>
    <name>CodecMeasures</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Sparse</translation>
    </message>
    <message>
        <source>Sparse classic</source>
        <translation>Sparse classic</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>Codec</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>PSNR, dB</source>
        <translation>PSNR, dB</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>Structural similarity</source>
        <translation>Strukturelle Ähnlichkeit</translation>
    </message>
    <message>
        <source>Spectrum error, dB</source>
        <translation>Spektralfehler, dB</translation>
    </message>
    <message>
        <source>Spectrum error</source>
        <translation>Spektralfehler</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>Erfunden</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Minutiae accuracy</source>
        <translation>Genauigkeit der Minuzien</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Minutiae recall</source>
        <translation>Recall der Minuzien</translation>
    </message>
    <message>
        <source>Accuracy + recall</source>
        <translation>Genauigkeit + Recall</translation>
    </message>
    <message>
        <source>Minutiae accuracy + recall</source>
        <translation>Genauigkeit + Recall der Minuzien</translation>
    </message>
    <message>
        <source>Match score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Match score against the original</source>
        <translation>Score gegen das Original</translation>
    </message>
    <message>
        <source>Encode, ms</source>
        <translation>Cod., ms</translation>
    </message>
    <message>
        <source>Time to encode</source>
        <translation>Zeit zum Codieren</translation>
    </message>
    <message>
        <source>Decode, ms</source>
        <translation>Decod., ms</translation>
    </message>
    <message>
        <source>Time to decode</source>
        <translation>Zeit zum Decodieren</translation>
    </message>
    <message>
        <source>Minutiae are paired one to one within %1 pixels at 500 ppi and %2°. Accuracy is kept ÷ found; recall is kept ÷ the original&apos;s.</source>
        <translation>Minuzien werden eins zu eins zugeordnet, innerhalb von %1 Pixeln bei 500 ppi und %2°. Genauigkeit ist erhaltene ÷ gefundene; Recall ist erhaltene ÷ die des Originals.</translation>
    </message>
    <message>
        <source>Cycles a millimetre</source>
        <translation>Perioden je Millimeter</translation>
    </message>
    <message>
        <source>Change, dB</source>
        <translation>Änderung, dB</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Spectrum, less the original&apos;s</source>
        <translation>Spektrum abzüglich des Originals</translation>
    </message>
    <message>
        <source>Ridge-frequency spectrum</source>
        <translation>Spektrum der Leistenfrequenz</translation>
    </message>
    <message>
        <source>Power, dB</source>
        <translation>Leistung, dB</translation>
    </message>
    <message>
        <source>%1 at %2:1</source>
        <translation>%1 bei %2:1</translation>
    </message>
    <message>
        <source>%1. Minutiae: %2. Its score against itself: %3.</source>
        <translation>%1. Minuzien: %2. Score gegen sich selbst: %3.</translation>
    </message>
    <message>
        <source>The original was already compressed with loss.</source>
        <translation>Das Original war schon verlustbehaftet komprimiert.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>give a name, = and a value</source>
        <translation>geben Sie einen Namen, = und einen Wert an</translation>
    </message>
    <message>
        <source>A detail; an empty value removes it</source>
        <translation>Eine Angabe; ein leerer Wert entfernt sie</translation>
    </message>
    <message>
        <source>the code is XX, UP or empty</source>
        <translation>der Code ist XX, UP oder leer</translation>
    </message>
    <message>
        <source>XX for amputated, UP for unable to print, empty for neither</source>
        <translation>XX für amputiert, UP für nicht abnehmbar, leer für keines von beiden</translation>
    </message>
    <message>
        <source>likely hits of unsolved marks: %1; `whorl-cli inbox` lists them</source>
        <translation>mögliche Treffer zu offenen Spuren: %1; `whorl-cli inbox` listet sie auf</translation>
    </message>
    <message>
        <source>The lab&apos;s own number or name for it</source>
        <translation>Die laboreigene Nummer oder Bezeichnung</translation>
    </message>
    <message>
        <source>Where it came from</source>
        <translation>Die Herkunft</translation>
    </message>
    <message>
        <source>Replaces its notes</source>
        <translation>Ersetzt die Notizen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that can be used</source>
        <translation>„%1“ ist keine verwendbare Zahl</translation>
    </message>
    <message>
        <source>give %1 numbers with commas between them</source>
        <translation>geben Sie %1 Zahlen an, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>on exhibit %1</source>
        <translation>auf Asservat %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>the results could not be written to standard output; is the disk full?</source>
        <translation>die Standardausgabe ließ sich nicht schreiben; ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>[%1] %2%, %3:%4 left</source>
        <translation>[%1] %2 %, noch %3:%4</translation>
    </message>
    <message>
        <source>stopped; what was finished is kept</source>
        <translation>abgebrochen; was fertig war, bleibt erhalten</translation>
    </message>
    <message>
        <source>out of memory; close other programs, or use fewer --threads</source>
        <translation>zu wenig Arbeitsspeicher; schließen Sie andere Programme oder verringern Sie --threads</translation>
    </message>
    <message>
        <source>Example:
  whorl-cli %1</source>
        <translation>Beispiel:
  whorl-cli %1</translation>
    </message>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>geben Sie eine ganze Zahl von %1 bis %2 an</translation>
    </message>
    <message>
        <source>give a number from %1 to %2</source>
        <translation>geben Sie eine Zahl von %1 bis %2 an</translation>
    </message>
    <message>
        <source>Replace an existing output</source>
        <translation>Eine vorhandene Ausgabe ersetzen</translation>
    </message>
    <message>
        <source>Pixels per inch, whatever the file&apos;s tag says</source>
        <translation>Pixel je Zoll, unabhängig von der Angabe in der Datei</translation>
    </message>
    <message>
        <source>give the width and height, as in 800x750</source>
        <translation>geben Sie Breite und Höhe an, etwa 800x750</translation>
    </message>
    <message>
        <source>The file is bare grey pixels of this size</source>
        <translation>Die Datei besteht aus rohen Graupixeln dieser Größe</translation>
    </message>
    <message>
        <source>The case file</source>
        <translation>Die Falldatei</translation>
    </message>
    <message>
        <source>The investigation, if not the default one</source>
        <translation>Der Vorgang, falls nicht der Standardvorgang</translation>
    </message>
    <message>
        <source>Whorl, the forensic fingerprint workbench</source>
        <translation>Whorl, der Arbeitsplatz für Daktyloskopie</translation>
    </message>
    <message>
        <source>Example:
  whorl-cli search --help</source>
        <translation>Beispiel:
  whorl-cli search --help</translation>
    </message>
    <message>
        <source>A lab&apos;s dictionary that a sparse file was coded with</source>
        <translation>Ein laboreigenes Wörterbuch, mit dem eine Sparse-Datei codiert wurde</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>Ein JSON-Objekt je Zeile ausgeben</translation>
    </message>
    <message>
        <source>Use at most this many threads</source>
        <translation>Höchstens so viele Threads verwenden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of pixels</source>
        <translation>„%1“ ist keine Pixelzahl</translation>
    </message>
    <message>
        <source>give six numbers: x, y and radius of the pupil, then of the whole iris</source>
        <translation>geben Sie sechs Zahlen an: x, y und Radius der Pupille, dann der ganzen Iris</translation>
    </message>
    <message>
        <source>the pupil comes first, and must lie well within the iris&apos;s outer circle</source>
        <translation>die Pupille steht zuerst und muss deutlich innerhalb des äußeren Iriskreises liegen</translation>
    </message>
    <message>
        <source>Place the pupil and the iris by hand, in pixels</source>
        <translation>Pupille und Iris von Hand setzen, in Pixeln</translation>
    </message>
    <message>
        <source>circles are for one file, with --position iris, left-iris or right-iris</source>
        <translation>Kreise gelten für eine einzelne Datei, mit --position iris, left-iris oder right-iris</translation>
    </message>
    <message>
        <source>How irises are compared (code)</source>
        <translation>Wie Iriden verglichen werden (code)</translation>
    </message>
    <message>
        <source>Compare an iris only with this many that are nearest in colour</source>
        <translation>Eine Iris nur mit so vielen der farblich nächsten vergleichen</translation>
    </message>
    <message>
        <source>How one person&apos;s fingers and eyes make one list (score)</source>
        <translation>Wie aus den Fingern und Augen einer Person eine Liste wird (score)</translation>
    </message>
    <message>
        <source>give a number from 1</source>
        <translation>geben Sie eine Zahl ab 1 an</translation>
    </message>
    <message>
        <source>notable</source>
        <translation>auffällig</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>synthetisch</translation>
    </message>
    <message>
        <source>traits disagree</source>
        <translation>Einzelvergleiche uneinig</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Shuffled, without scores.</source>
        <translation>Gemischt, ohne Scores.</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Suche %1</translation>
    </message>
    <message>
        <source>Unsaved search</source>
        <translation>Nicht gespeicherte Suche</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 gegen %3</translation>
    </message>
    <message>
        <source>%1; --index none compares them all.</source>
        <translation>%1; --index none vergleicht alle.</translation>
    </message>
    <message>
        <source>%1 only; --position unknown searches every finger.</source>
        <translation>Nur Position „%1“; --position unknown durchsucht alle Finger.</translation>
    </message>
    <message>
        <source>Searched by the minutiae recorded in the file.</source>
        <translation>Mit den in der Datei gespeicherten Minuzien gesucht.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Each trait&apos;s score (rank)</source>
        <translation>Score (Rang) je Einzelvergleich</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Anhaltspunkte</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>The traits point to different people: a record or the query may be mislabelled.</source>
        <translation>Die Einzelvergleiche weisen auf verschiedene Personen: Ein Datensatz oder die Anfrage ist womöglich falsch zugeordnet.</translation>
    </message>
    <message>
        <source>No score is notable. That is not an exclusion.</source>
        <translation>Kein Score ist auffällig. Das ist kein Ausschluss.</translation>
    </message>
    <message>
        <source>a print since removed</source>
        <translation>ein inzwischen entfernter Abdruck</translation>
    </message>
    <message>
        <source>%1 (mark %2)</source>
        <translation>%1 (Spur %2)</translation>
    </message>
    <message>
        <source>%1 (%2 prints)</source>
        <translation>%1 (%2 Abdrücke)</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
</context>
<context>
    <name>CompareCodecsCommand</name>
    <message>
        <source>Measure fidelity and minutiae survival by codec and ratio, at equal bytes</source>
        <translation>Bildtreue und Erhalt der Minuzien nach Codec und Faktor messen, bei gleicher Dateigröße</translation>
    </message>
    <message>
        <source>Images, ANSI/NIST files or folders</source>
        <translation>Bilder, ANSI/NIST-Dateien oder Ordner</translation>
    </message>
    <message>
        <source>Save the study here; with no files, study its gallery</source>
        <translation>Die Studie hier speichern; ohne Dateien wird der Bestand dieses Falls untersucht</translation>
    </message>
    <message>
        <source>Of the gallery, only these subjects</source>
        <translation>Aus dem Bestand nur diese Personen</translation>
    </message>
    <message>
        <source>Of %1 (all but the last)</source>
        <translation>Auswahl aus %1 (alle außer dem letzten)</translation>
    </message>
    <message>
        <source>Each file has at most pixels ÷ ratio bytes (10,15,20,25,30,35,40)</source>
        <translation>Jede Datei hat höchstens Pixel ÷ Faktor Bytes (10,15,20,25,30,35,40)</translation>
    </message>
    <message>
        <source>A lab&apos;s own: its file, or its name in the case</source>
        <translation>Ein laboreigenes: seine Datei oder sein Name im Fall</translation>
    </message>
    <message>
        <source>Of the gallery, only this finger</source>
        <translation>Aus dem Bestand nur diesen Finger</translation>
    </message>
    <message>
        <source>Show a saved study again</source>
        <translation>Eine gespeicherte Studie erneut zeigen</translation>
    </message>
    <message>
        <source>List the saved studies</source>
        <translation>Die gespeicherten Studien auflisten</translation>
    </message>
    <message>
        <source>give files or folders, or a --case</source>
        <translation>geben Sie Dateien, Ordner oder --case an</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Score two prints or two irises as a search would, and show what they share</source>
        <translation>Zwei Abdrücke oder zwei Iriden wie bei einer Suche bewerten und ihre Gemeinsamkeiten zeigen</translation>
    </message>
    <message>
        <source>The print or mark in question</source>
        <translation>Der fragliche Abdruck oder die fragliche Spur</translation>
    </message>
    <message>
        <source>The known print</source>
        <translation>Der Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Which finger to take from a file of several, or iris</source>
        <translation>Welcher Finger aus einer Datei mit mehreren genommen wird, oder iris</translation>
    </message>
    <message>
        <source>KNOWN&apos;s resolution, where --ppi is QUERY&apos;s alone</source>
        <translation>Die Auflösung von KNOWN; --ppi gilt dann nur für QUERY</translation>
    </message>
    <message>
        <source>QUERY&apos;s page or record</source>
        <translation>Seite oder Datensatz von QUERY</translation>
    </message>
    <message>
        <source>KNOWN&apos;s page or record</source>
        <translation>Seite oder Datensatz von KNOWN</translation>
    </message>
    <message>
        <source>QUERY is a crime-scene mark</source>
        <translation>QUERY ist eine Tatortspur</translation>
    </message>
    <message>
        <source>Try QUERY flipped left to right as well</source>
        <translation>QUERY auch seitenverkehrt versuchen</translation>
    </message>
    <message>
        <source>%1: it is tagged %2 ppi, but --ppi applies to both files; give --known-ppi if the tag is right</source>
        <translation>%1: die Datei nennt %2 ppi, aber --ppi gilt für beide Dateien; geben Sie --known-ppi an, wenn ihre Angabe stimmt</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Query x</source>
        <translation>Anfrage x</translation>
    </message>
    <message>
        <source>Query y</source>
        <translation>Anfrage y</translation>
    </message>
    <message>
        <source>Known x</source>
        <translation>Vergleich x</translation>
    </message>
    <message>
        <source>Known y</source>
        <translation>Vergleich y</translation>
    </message>
    <message>
        <source>Score %1 with the query mirrored, %2 paired minutiae</source>
        <translation>Score %1 bei gespiegelter Anfrage, %2 Minuzienpaare</translation>
    </message>
    <message>
        <source>Score %1, %2 paired minutiae</source>
        <translation>Score %1, %2 Minuzienpaare</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>CompressCommand</name>
    <message>
        <source>Compress an image with loss, to a ratio or at a bit rate</source>
        <translation>Ein Bild verlustbehaftet komprimieren, um einen Faktor oder mit einer Bitrate</translation>
    </message>
    <message>
        <source>The file to write, whatever its ending</source>
        <translation>Die zu schreibende Datei, gleich mit welcher Endung</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>Das zu schreibende Format</translation>
    </message>
    <message>
        <source>The whole file is at most pixels ÷ N bytes</source>
        <translation>Die ganze Datei hat höchstens Pixel ÷ N Bytes</translation>
    </message>
    <message>
        <source>Bits a pixel; for WSQ, the standard&apos;s own parameter</source>
        <translation>Bit je Pixel; bei WSQ der Parameter des Standards</translation>
    </message>
    <message>
        <source>A lab&apos;s own dictionary for a sparse codec: a file, or the id or name of one in --case</source>
        <translation>Ein laboreigenes Wörterbuch für einen Sparse-Codec: eine Datei oder ID bzw. Name eines Wörterbuchs in --case</translation>
    </message>
    <message>
        <source>The case that keeps the dictionary</source>
        <translation>Der Fall, der das Wörterbuch enthält</translation>
    </message>
    <message>
        <source>give --ratio or --bitrate</source>
        <translation>geben Sie --ratio oder --bitrate an</translation>
    </message>
</context>
<context>
    <name>ConcludeCommand</name>
    <message>
        <source>Record your conclusion on a mark and a person, or ask for its verification</source>
        <translation>Ihr Ergebnis zu einer Spur und einer Person festhalten oder seine Verifizierung anfordern</translation>
    </message>
    <message>
        <source>Ask for it; with no DECISION, of the conclusion that stands</source>
        <translation>Die Verifizierung anfordern; ohne DECISION für das geltende Ergebnis</translation>
    </message>
    <message>
        <source>Its ID: M1</source>
        <translation>Die ID der Spur: M1</translation>
    </message>
    <message>
        <source>The person&apos;s ID</source>
        <translation>Die ID der Person</translation>
    </message>
    <message>
        <source>The two of support only where the lab concludes in five steps</source>
        <translation>Die beiden support-Werte nur, wenn das Labor fünfstufig entscheidet</translation>
    </message>
    <message>
        <source>Always needed</source>
        <translation>Immer nötig</translation>
    </message>
    <message>
        <source>The sample that it rests on, by its number in `list`</source>
        <translation>Die zugrunde liegende Aufnahme, nach ihrer Nummer in `list`</translation>
    </message>
    <message>
        <source>The numbers of the other samples that you compared, or all</source>
        <translation>Die Nummern der übrigen Aufnahmen, die Sie verglichen haben, oder all</translation>
    </message>
    <message>
        <source>What fell short, if it is inconclusive</source>
        <translation>Was nicht ausreichte, falls nicht entscheidbar</translation>
    </message>
    <message>
        <source>give a DECISION, or ask for --verification</source>
        <translation>geben Sie DECISION an oder fordern Sie --verification an</translation>
    </message>
    <message>
        <source>%1: there is no conclusion on %2 to verify</source>
        <translation>%1: zu %2 gibt es kein Ergebnis zu verifizieren</translation>
    </message>
    <message>
        <source>--seen takes the numbers of samples, or all</source>
        <translation>--seen erwartet Nummern von Aufnahmen oder all</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>%1: this is a case&apos;s name; choose another</source>
        <translation>%1: das ist der Name eines Falls; wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>colour was turned to grey</source>
        <translation>Farbe wurde in Graustufen umgewandelt</translation>
    </message>
    <message>
        <source>16 bits were reduced to 8; TIFF and JPEG 2000 keep them</source>
        <translation>16 Bit wurden auf 8 reduziert; TIFF und JPEG 2000 erhalten sie</translation>
    </message>
    <message>
        <source>this format cannot hold the resolution, %1 ppi</source>
        <translation>dieses Format kann die Auflösung von %1 ppi nicht speichern</translation>
    </message>
    <message>
        <source>its pixels, at %1 × %2 ppi, were resampled to square ones</source>
        <translation>die Pixel mit %1 × %2 ppi wurden auf quadratische umgerechnet</translation>
    </message>
    <message>
        <source>it is a reconstruction from a sparse file, and this format cannot say so</source>
        <translation>es ist eine Rekonstruktion aus einer Sparse-Datei, und dieses Format kann das nicht vermerken</translation>
    </message>
    <message>
        <source>the source was already compressed with loss, and has now lost more</source>
        <translation>die Quelle war schon verlustbehaftet komprimiert und hat nun mehr verloren</translation>
    </message>
    <message>
        <source>WSQ is meant for 500 ppi, and this image has %1</source>
        <translation>WSQ ist für 500 ppi gedacht, dieses Bild hat %1</translation>
    </message>
    <message>
        <source>it cannot be reduced to 500 ppi without knowing its resolution; give one</source>
        <translation>ohne bekannte Auflösung lässt sich das Bild nicht auf 500 ppi reduzieren; geben Sie eine an</translation>
    </message>
    <message>
        <source>it has only %1 ppi, and nothing is scaled up</source>
        <translation>das Bild hat nur %1 ppi, und es wird nichts hochgerechnet</translation>
    </message>
    <message>
        <source>%1: it holds minutiae, and no image</source>
        <translation>%1: die Datei enthält Minuzien und kein Bild</translation>
    </message>
    <message>
        <source>other programs misread WSQ under %1 pixels a side; choose another format</source>
        <translation>andere Programme lesen WSQ unter %1 Pixeln Seitenlänge falsch; wählen Sie ein anderes Format</translation>
    </message>
    <message>
        <source>%1 cannot fit this image into %2 bytes; its smallest file has %3, so compress it less</source>
        <translation>%1 bringt dieses Bild nicht in %2 Bytes unter; die kleinste Datei hat %3, komprimieren Sie also schwächer</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .tif, .jp2, .j2k, .bmp, .pgm, .raw, .jpg or .wsq</source>
        <translation>%1: der Name muss auf .png, .tif, .jp2, .j2k, .bmp, .pgm, .raw, .jpg oder .wsq enden</translation>
    </message>
    <message>
        <source>the ratio or bit rate must be above 0</source>
        <translation>Faktor oder Bitrate muss über 0 liegen</translation>
    </message>
    <message>
        <source>%1: %2, %3 bytes, %4:1</source>
        <translation>%1: %2, %3 Bytes, %4:1</translation>
    </message>
</context>
<context>
    <name>ConversionCommand</name>
    <message>
        <source>An image, or an ANSI/NIST file</source>
        <translation>Ein Bild oder eine ANSI/NIST-Datei</translation>
    </message>
    <message>
        <source>Only this page or record; otherwise the second goes to OUT-2, and so on</source>
        <translation>Nur diese Seite oder diesen Datensatz; sonst wird das zweite Bild zu OUT-2 und so weiter</translation>
    </message>
    <message>
        <source>Reduce a finer image to grey at 500 ppi</source>
        <translation>Ein feiner aufgelöstes Bild auf Graustufen mit 500 ppi reduzieren</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Save an image in another format, keeping its resolution</source>
        <translation>Ein Bild in einem anderen Format speichern; die Auflösung bleibt erhalten</translation>
    </message>
    <message>
        <source>Ends in .png, .tif, .jp2, .j2k, .bmp, .pgm or .raw; or, with loss, .jpg or .wsq</source>
        <translation>Endet auf .png, .tif, .jp2, .j2k, .bmp, .pgm oder .raw; verlustbehaftet auf .jpg oder .wsq</translation>
    </message>
</context>
<context>
    <name>CorrectIrisCommand</name>
    <message>
        <source>Place a stored iris&apos;s circles by hand, and encode it again</source>
        <translation>Die Kreise einer gespeicherten Iris von Hand setzen und sie neu codieren</translation>
    </message>
    <message>
        <source>Its number, as `list` shows it</source>
        <translation>Die Nummer der Aufnahme, wie `list` sie zeigt</translation>
    </message>
    <message>
        <source>Go back to the outline that Whorl finds</source>
        <translation>Zum Umriss zurückkehren, den Whorl findet</translation>
    </message>
    <message>
        <source>give --circles or --automatic</source>
        <translation>geben Sie --circles oder --automatic an</translation>
    </message>
    <message>
        <source>Sample %1: %2</source>
        <translation>Aufnahme %1: %2</translation>
    </message>
</context>
<context>
    <name>DemoCommand</name>
    <message>
        <source>Make a case of generated people, with prints and marks to search</source>
        <translation>Einen Fall mit synthetischen Personen sowie Abdrücken und Spuren zum Suchen anlegen</translation>
    </message>
    <message>
        <source>How many, with ten fingers each (4)</source>
        <translation>Wie viele, mit je zehn Fingern (4)</translation>
    </message>
    <message>
        <source>This many more people, each from a card (2, or --people if that is less)</source>
        <translation>So viele weitere Personen, jede von einem Blatt (2, oder --people, falls kleiner)</translation>
    </message>
    <message>
        <source>This many more fingers, without images</source>
        <translation>So viele weitere Finger, ohne Bilder</translation>
    </message>
    <message>
        <source>%1: %2 generated prints enrolled, with %3 more and %4 marks to search</source>
        <translation>%1: %2 synthetische Abdrücke erfasst, dazu %3 weitere und %4 Spuren zum Suchen</translation>
    </message>
    <message>
        <source>Try: whorl-cli search %1 --stored M1</source>
        <translation>Versuchen Sie: whorl-cli search %1 --stored M1</translation>
    </message>
</context>
<context>
    <name>DictionariesCommand</name>
    <message>
        <source>List the dictionaries that a case keeps for sparse files, add one, or save one</source>
        <translation>Die Wörterbücher eines Falls für Sparse-Dateien auflisten, eines hinzufügen oder eines speichern</translation>
    </message>
    <message>
        <source>Keep this dictionary file in the case</source>
        <translation>Diese Wörterbuchdatei im Fall ablegen</translation>
    </message>
    <message>
        <source>Write this one, by id or name, to --output</source>
        <translation>Dieses Wörterbuch (ID oder Name) nach --output schreiben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
</context>
<context>
    <name>DocumentCommand</name>
    <message>
        <source>The PDF to write</source>
        <translation>Die zu schreibende PDF-Datei</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
</context>
<context>
    <name>Documents</name>
    <message>
        <source>it awaits blind verification, so only its examiner can chart it</source>
        <translation>die blinde Verifizierung steht aus, daher kann nur der Erstgutachter die Vergleichstafel erstellen</translation>
    </message>
    <message>
        <source>there is nothing to chart; pair points with a known print, then record a conclusion on that</source>
        <translation>es gibt nichts für eine Vergleichstafel; bilden Sie Punktpaare mit einem Vergleichsabdruck und halten Sie dann ein Ergebnis dazu fest</translation>
    </message>
    <message>
        <source>it was compared without a scale, and a chart shows both images at one</source>
        <translation>die Spur wurde ohne Maßstab verglichen, eine Vergleichstafel zeigt aber beide Bilder im selben Maßstab</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Concluded by %1. %2.</source>
        <translation>Ergebnis von %1. %2.</translation>
    </message>
    <message>
        <source>Steps applied to the mark: %1.</source>
        <translation>Auf die Spur angewandte Schritte: %1.</translation>
    </message>
    <message>
        <source>SHA-256 of the originals. Mark: %1, print: %2</source>
        <translation>SHA-256 der Originale. Spur: %1, Abdruck: %2</translation>
    </message>
    <message>
        <source>Investigation %1, mark %2</source>
        <translation>Vorgang %1, Spur %2</translation>
    </message>
    <message>
        <source>a detail</source>
        <translation>ein Ausschnitt</translation>
    </message>
    <message>
        <source>turned %1° clockwise</source>
        <translation>um %1° im Uhrzeigersinn gedreht</translation>
    </message>
    <message>
        <source>turned %1° anticlockwise</source>
        <translation>um %1° gegen den Uhrzeigersinn gedreht</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Spur %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The examiner paired no points.</source>
        <translation>Der Gutachter hat keine Punktpaare gebildet.</translation>
    </message>
    <message>
        <source>Points that the examiner holds to correspond: %1. The conclusion rests on the whole comparison, not on their number.</source>
        <translation>Punkte, die nach Auffassung des Gutachters übereinstimmen: %1. Das Ergebnis beruht auf dem gesamten Vergleich, nicht auf ihrer Anzahl.</translation>
    </message>
    <message>
        <source>* First marked after the known print had been seen.</source>
        <translation>* Erst markiert, nachdem der Vergleichsabdruck gesichtet worden war.</translation>
    </message>
    <message>
        <source>† Proposed by the software, and kept by the examiner.</source>
        <translation>† Von der Software vorgeschlagen und vom Gutachter beibehalten.</translation>
    </message>
    <message>
        <source>this is written as a PDF; give the name that ending</source>
        <translation>dies wird als PDF geschrieben; geben Sie dem Namen diese Endung</translation>
    </message>
    <message>
        <source>%1 (account %2), %3 UTC</source>
        <translation>%1 (Konto %2), %3 UTC</translation>
    </message>
    <message>
        <source>%1 (the verifier disagrees)</source>
        <translation>%1 (der Zweitgutachter widerspricht)</translation>
    </message>
    <message>
        <source>Superseded: its examiner has since concluded again.</source>
        <translation>Abgelöst: Der Gutachter hat inzwischen ein neues Ergebnis festgehalten.</translation>
    </message>
    <message>
        <source>The examiner and the verifier used one system account.</source>
        <translation>Gutachter und Zweitgutachter haben dasselbe Systemkonto benutzt.</translation>
    </message>
    <message>
        <source>This holds generated prints, which are of no person. It is not evidence.</source>
        <translation>Dieses Dokument enthält synthetische Abdrücke, die von keiner Person stammen. Es ist kein Beweismittel.</translation>
    </message>
    <message>
        <source>In the markup a circle is a ridge ending, a square a bifurcation, a diamond either, a double circle a core and a triangle a delta. Green and solid is sure, yellow and dashed fairly sure, red and dotted doubtful. Orange, with a star, was added after the analysis was frozen. Blue lines are traced ridges and ridge counts, and a black dashed line is the mark&apos;s outline. Only the examiner&apos;s features are drawn.</source>
        <translation>In der Markierung steht ein Kreis für ein Leistenende, ein Quadrat für eine Gabelung, eine Raute für eines von beiden, ein Doppelkreis für ein Zentrum und ein Dreieck für ein Delta. Grün und durchgezogen heißt sicher, gelb und gestrichelt eher sicher, rot und gepunktet fraglich. Orange mit Stern wurde nach dem Festschreiben der Analyse hinzugefügt. Blaue Linien sind verfolgte Papillarleisten und Leistenzählungen, eine schwarze gestrichelte Linie ist der Umriss der Spur. Gezeichnet sind nur die Merkmale des Gutachters.</translation>
    </message>
    <message>
        <source>green minutiae</source>
        <translation>grüne Minuzien</translation>
    </message>
    <message>
        <source>yellow minutiae</source>
        <translation>gelbe Minuzien</translation>
    </message>
    <message>
        <source>red minutiae</source>
        <translation>rote Minuzien</translation>
    </message>
    <message>
        <source>minutiae added after freezing</source>
        <translation>nach dem Festschreiben hinzugefügte Minuzien</translation>
    </message>
    <message>
        <source>of all these, first found by the software</source>
        <translation>von all diesen zuerst von der Software gefunden</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>Zentren</translation>
    </message>
    <message>
        <source>deltas</source>
        <translation>Deltas</translation>
    </message>
    <message>
        <source>traced ridges</source>
        <translation>verfolgte Leisten</translation>
    </message>
    <message>
        <source>ridge counts</source>
        <translation>Leistenzählungen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>cropped</source>
        <translation>zugeschnitten</translation>
    </message>
    <message>
        <source>reduced to one pixel in %1 each way</source>
        <translation>in jeder Richtung auf eines von %1 Pixeln reduziert</translation>
    </message>
    <message>
        <source>minutiae alone, without an image</source>
        <translation>nur Minuzien, ohne Bild</translation>
    </message>
    <message>
        <source>unaltered</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>%1 bits shown as 8</source>
        <translation>%1 Bit als 8 dargestellt</translation>
    </message>
    <message>
        <source>in grey</source>
        <translation>in Graustufen</translation>
    </message>
    <message>
        <source>INVERTED</source>
        <translation>INVERTIERT</translation>
    </message>
    <message>
        <source>MIRRORED</source>
        <translation>GESPIEGELT</translation>
    </message>
    <message>
        <source>cut from its page and straightened</source>
        <translation>aus der Seite ausgeschnitten und gerade gerichtet</translation>
    </message>
    <message>
        <source>%1 mm (%2 × life size)</source>
        <translation>%1 mm (%2 × Originalgröße)</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Awaits blind verification</source>
        <translation>Blinde Verifizierung steht aus</translation>
    </message>
    <message>
        <source>%1; no conclusion</source>
        <translation>%1; kein Ergebnis</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>The investigation has no marks.</source>
        <translation>Der Vorgang hat keine Spuren.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verifizierung</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Asservate</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Not named beforehand</source>
        <translation>Vorab nicht benannt</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name on file</source>
        <translation>Name im Bestand</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>How to read this report</source>
        <translation>Hinweise zum Lesen dieses Berichts</translation>
    </message>
    <message>
        <source>Every conclusion is an examiner&apos;s opinion. The software only lists candidates. Its score orders a list: it is not a probability, and a person who is not listed has not been excluded. Penetration is the share of the gallery that a search passed to the matcher.</source>
        <translation>Jedes Ergebnis ist die fachliche Auffassung eines Gutachters. Die Software listet nur Kandidaten auf. Ihr Score ordnet eine Liste: Er ist keine Wahrscheinlichkeit, und wer nicht aufgelistet ist, ist damit nicht ausgeschlossen. Die Durchdringung ist der Anteil des Bestands, den eine Suche an den Vergleichsalgorithmus weitergegeben hat.</translation>
    </message>
    <message>
        <source>Passing over a candidate means no match on that impression, and excludes nobody. Candidates who were rejected or not compared are given by rank alone.</source>
        <translation>Einen Kandidaten zu übergehen heißt nur, dass dieser eine Abdruck nicht übereinstimmt; es schließt niemanden aus. Verworfene oder nicht verglichene Kandidaten sind nur mit ihrem Rang angegeben.</translation>
    </message>
    <message>
        <source>Originals are kept byte for byte, and known by their SHA-256. Enhancement is a list of steps, replayed from the original. The images here are stored without loss, and the caption under each says how it differs from its original.</source>
        <translation>Originale werden Byte für Byte aufbewahrt und sind durch ihren SHA-256 gekennzeichnet. Die Aufbereitung ist eine Liste von Schritten, die jeweils vom Original aus neu ausgeführt werden. Die Bilder hier sind verlustfrei gespeichert; die Bildunterschrift nennt jeweils, worin ein Bild von seinem Original abweicht.</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Unterschriften</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>the case is damaged (%1), so no report is written; check it</source>
        <translation>der Fall ist beschädigt (%1), daher wird kein Bericht geschrieben; prüfen Sie ihn</translation>
    </message>
    <message>
        <source>Investigation %1</source>
        <translation>Vorgang %1</translation>
    </message>
    <message>
        <source>Fingerprint examination report</source>
        <translation>Daktyloskopischer Untersuchungsbericht</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>The chain verified when this was written, and each original shown had its SHA-256.</source>
        <translation>Bei der Erstellung ergab die Kontrolle der Prüfkette keinen Fehler, und der SHA-256 jedes gezeigten Originals stimmte.</translation>
    </message>
    <message>
        <source>its examination is left out, as it awaits blind verification</source>
        <translation>ihre Untersuchung ist ausgelassen, da die blinde Verifizierung aussteht</translation>
    </message>
    <message>
        <source>A person since removed</source>
        <translation>Eine inzwischen entfernte Person</translation>
    </message>
    <message>
        <source>The candidate at rank %1 of search %2</source>
        <translation>Der Kandidat auf Rang %1 der Suche %2</translation>
    </message>
    <message>
        <source>A person not named in the investigation</source>
        <translation>Eine im Vorgang nicht benannte Person</translation>
    </message>
    <message>
        <source>As received: %1</source>
        <translation>Wie eingegangen: %1</translation>
    </message>
    <message>
        <source>As analysed, under the markup: %1</source>
        <translation>Wie analysiert, unter der Markierung: %1</translation>
    </message>
    <message>
        <source>%1. %2 (switched off)</source>
        <translation>%1. %2 (ausgeschaltet)</translation>
    </message>
    <message>
        <source>Verifier&apos;s analysis, version %1</source>
        <translation>Analyse des Zweitgutachters, Version %1</translation>
    </message>
    <message>
        <source>Analysis, version %1</source>
        <translation>Analyse, Version %1</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>none has been made</source>
        <translation>es wurde keine erstellt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Brauchbarkeit</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Festgeschrieben</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>Last changed by</source>
        <translation>Zuletzt geändert von</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, from %3, %4</source>
        <translation>%1 × %2 Pixel, ab %3, %4</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Vermutete Position</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>%1 of their %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>What fell short</source>
        <translation>Was nicht ausreichte</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>Zugehörige Analyse</translation>
    </message>
    <message>
        <source>Steps at the time</source>
        <translation>Damalige Schritte</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Gefunden durch</translation>
    </message>
    <message>
        <source>search %1</source>
        <translation>Suche %1</translation>
    </message>
    <message>
        <source>Impressions seen</source>
        <translation>Gesichtete Abdrücke</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>Beruht auf</translation>
    </message>
    <message>
        <source>%1, from %2, enrolled %3 UTC</source>
        <translation>%1, aus %2, erfasst %3 UTC</translation>
    </message>
    <message>
        <source>Its SHA-256</source>
        <translation>Dessen SHA-256</translation>
    </message>
    <message>
        <source>The comparison by %1</source>
        <translation>Der Vergleich durch %1</translation>
    </message>
    <message>
        <source>Conclusion no. %1: %2</source>
        <translation>Ergebnis Nr. %1: %2</translation>
    </message>
    <message>
        <source>Blind verification of conclusion no. %1</source>
        <translation>Blinde Verifizierung von Ergebnis Nr. %1</translation>
    </message>
    <message>
        <source>Verification of conclusion no. %1</source>
        <translation>Verifizierung von Ergebnis Nr. %1</translation>
    </message>
    <message>
        <source>Named people on whom there is no conclusion</source>
        <translation>Benannte Personen, zu denen kein Ergebnis vorliegt</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>%1, page or record %2</source>
        <translation>%1, Seite oder Datensatz %2</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Its examination is left out: it awaits blind verification, and this report&apos;s writer is not its examiner.</source>
        <translation>Die Untersuchung dieser Spur ist ausgelassen: Die blinde Verifizierung steht aus, und der Verfasser dieses Berichts ist nicht der Erstgutachter.</translation>
    </message>
    <message>
        <source>against the elimination prints</source>
        <translation>gegen die Berechtigtenabdrücke</translation>
    </message>
    <message>
        <source>against the subjects on file</source>
        <translation>gegen die Personen im Bestand</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>als %1</translation>
    </message>
    <message>
        <source>mirrored too</source>
        <translation>auch gespiegelt</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Durchgeführt</translation>
    </message>
    <message>
        <source>%1 UTC, with Whorl %2 (templates of version %3)</source>
        <translation>%1 UTC, mit Whorl %2 (Templates der Version %3)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>%L1 of %L2 compared. %3.</source>
        <translation>%L1 von %L2 verglichen. %3.</translation>
    </message>
    <message>
        <source>Candidates listed</source>
        <translation>Aufgelistete Kandidaten</translation>
    </message>
    <message>
        <source>Since removed from the case</source>
        <translation>Inzwischen aus dem Fall entfernt</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>No match on this impression</source>
        <translation>Keine Übereinstimmung mit diesem Abdruck</translation>
    </message>
    <message>
        <source>Looked at, without a conclusion</source>
        <translation>Gesichtet, ohne Ergebnis</translation>
    </message>
    <message>
        <source>%1 (with the mark mirrored)</source>
        <translation>%1 (bei gespiegelter Spur)</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Held by another investigation</source>
        <translation>Gehört zu einem anderen Vorgang</translation>
    </message>
    <message>
        <source>the verifier&apos;s analysis %1</source>
        <translation>Analyse %1 des Zweitgutachters</translation>
    </message>
    <message>
        <source>analysis %1</source>
        <translation>Analyse %1</translation>
    </message>
    <message>
        <source>within %1° of upright</source>
        <translation>bis %1° von der Senkrechten</translation>
    </message>
    <message>
        <source>at any angle</source>
        <translation>in beliebigem Winkel</translation>
    </message>
    <message>
        <source>as one of %1 prints of one person</source>
        <translation>als einer von %1 Abdrücken einer Person</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Suche %1</translation>
    </message>
    <message>
        <source>This search was made before the mark&apos;s analysis was frozen, so its candidates may have been seen first.</source>
        <translation>Diese Suche fand statt, bevor die Analyse der Spur festgeschrieben war; ihre Kandidaten können also vorher gesehen worden sein.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Other searches</source>
        <translation>Weitere Suchen</translation>
    </message>
    <message>
        <source>No conclusion rests on these, so their candidates are not named.</source>
        <translation>Auf diesen beruht kein Ergebnis, daher werden ihre Kandidaten nicht genannt.</translation>
    </message>
    <message>
        <source>it has no scale, so its true size is unknown</source>
        <translation>der Maßstab fehlt, daher ist die Originalgröße unbekannt</translation>
    </message>
    <message>
        <source>it is minutiae alone, with no image to print</source>
        <translation>es liegen nur Minuzien vor, kein Bild zum Drucken</translation>
    </message>
    <message>
        <source>it measures %1 × %2 mm, which does not fit the page; crop it</source>
        <translation>das Bild misst %1 × %2 mm und passt nicht auf die Seite; schneiden Sie es zu</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>there is no image to print</source>
        <translation>es gibt kein Bild zum Drucken</translation>
    </message>
    <message>
        <source>True size, 1:1</source>
        <translation>Originalgröße, 1:1</translation>
    </message>
    <message>
        <source>Print at 100% (actual size), never fitted to the page. Then check that both rulers measure 100 mm.</source>
        <translation>Drucken Sie mit 100 % (tatsächliche Größe), nie an die Seite angepasst. Prüfen Sie dann, ob beide Lineale 100 mm messen.</translation>
    </message>
</context>
<context>
    <name>EnrollCardCommand</name>
    <message>
        <source>Find, check and enrol scanned ten-print cards, creating the case if need be</source>
        <translation>Gescannte Zehnfingerabdruckblätter finden, prüfen und erfassen; der Fall wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>A TIFF, JPEG, PNG, BMP or PDF; or a folder of them with a manifest</source>
        <translation>Eine TIFF-, JPEG-, PNG-, BMP- oder PDF-Datei oder ein Ordner solcher Dateien mit einer Dateiliste</translation>
    </message>
    <message>
        <source>Whose card it is</source>
        <translation>Wessen Blatt es ist</translation>
    </message>
    <message>
        <source>Scans with their subject, and any page, date and ppi</source>
        <translation>Scans mit ihrer Person und gegebenenfalls Seite, Datum und ppi</translation>
    </message>
    <message>
        <source>Only this page of the scan</source>
        <translation>Nur diese Seite des Scans</translation>
    </message>
    <message>
        <source>When the prints were taken</source>
        <translation>Wann die Abdrücke abgenommen wurden</translation>
    </message>
    <message>
        <source>A layout&apos;s name or file; else the one that fits best</source>
        <translation>Name oder Datei eines Vordrucks; sonst der am besten passende</translation>
    </message>
    <message>
        <source>Put prints that are out of sequence where they belong</source>
        <translation>Vertauschte Abdrücke an ihren richtigen Platz setzen</translation>
    </message>
    <message>
        <source>As --fix, and if the thumbs are crossed, exchange this pair</source>
        <translation>Wie --fix; sind die Daumen vertauscht, wird dieses Paar getauscht</translation>
    </message>
    <message>
        <source>Enrol a doubtful card as it is</source>
        <translation>Ein zweifelhaftes Blatt unverändert erfassen</translation>
    </message>
    <message>
        <source>Enrol a card that is clearly unlike the subject&apos;s prints</source>
        <translation>Ein Blatt erfassen, das deutlich von den Abdrücken der Person abweicht</translation>
    </message>
    <message>
        <source>For elimination only: never in a general search</source>
        <translation>Nur zum Berechtigtenabgleich: nie in einer allgemeinen Suche</translation>
    </message>
    <message>
        <source>Show what is found, and change nothing</source>
        <translation>Zeigen, was gefunden wird, und nichts ändern</translation>
    </message>
    <message>
        <source>Cards enrolled: %1; already there: %2; held: %3</source>
        <translation>Erfasste Blätter: %1; bereits vorhanden: %2; zurückgehalten: %3</translation>
    </message>
    <message>
        <source>a folder&apos;s subjects come from its manifest, not from --subject</source>
        <translation>die Personen eines Ordners stammen aus seiner Dateiliste, nicht aus --subject</translation>
    </message>
    <message>
        <source>the folder does not hold exactly one CSV file; give its --manifest</source>
        <translation>der Ordner enthält nicht genau eine CSV-Datei; geben Sie die Dateiliste mit --manifest an</translation>
    </message>
    <message>
        <source>give a scan and its --subject, a folder with a manifest, or a --manifest</source>
        <translation>geben Sie einen Scan mit --subject, einen Ordner mit Dateiliste oder --manifest an</translation>
    </message>
    <message>
        <source>give a scan or a --manifest, not both</source>
        <translation>geben Sie einen Scan oder --manifest an, nicht beides</translation>
    </message>
    <message>
        <source>--set and --missing are for one card, not for a manifest</source>
        <translation>--set und --missing gelten für ein einzelnes Blatt, nicht für eine Dateiliste</translation>
    </message>
    <message>
        <source>%1: left out, as the manifest does not list it</source>
        <translation>%1: ausgelassen, da nicht in der Dateiliste</translation>
    </message>
    <message>
        <source>%1: passed over, as it shows no card</source>
        <translation>%1: übergangen, da kein Blatt zu sehen ist</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: would be held. %2</source>
        <translation>%1: würde zurückgehalten. %2</translation>
    </message>
    <message>
        <source>%1: held in the case&apos;s queue for review. %2</source>
        <translation>%1: zur Durchsicht in der Warteschlange des Falls zurückgehalten. %2</translation>
    </message>
    <message>
        <source>If the ID is right, say --same-person.</source>
        <translation>Wenn die ID stimmt, geben Sie --same-person an.</translation>
    </message>
    <message>
        <source>To put it in order, say --fix.</source>
        <translation>Um die Reihenfolge zu berichtigen, geben Sie --fix an.</translation>
    </message>
    <message>
        <source>To enrol it all the same, say --accept.</source>
        <translation>Um es trotzdem zu erfassen, geben Sie --accept an.</translation>
    </message>
    <message>
        <source>%1: %2 at %3 ppi</source>
        <translation>%1: %2 mit %3 ppi</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>EnrollCommand</name>
    <message>
        <source>Add known prints to a case, creating it if need be</source>
        <translation>Vergleichsabdrücke zu einem Fall hinzufügen; er wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>Images, ANSI/NIST files or minutiae records</source>
        <translation>Bilder, ANSI/NIST-Dateien oder Minuziendatensätze</translation>
    </message>
    <message>
        <source>Whose the files are</source>
        <translation>Zu wem die Dateien gehören</translation>
    </message>
    <message>
        <source>Files with their subject, position and ppi</source>
        <translation>Dateien mit Person, Position und ppi</translation>
    </message>
    <message>
        <source>Each FILE is a folder, with names such as {subject}_{position}</source>
        <translation>Jede Angabe FILE ist ein Ordner, mit Namen wie {subject}_{position}</translation>
    </message>
    <message>
        <source>Which finger, palm or eye: a code or a name</source>
        <translation>Welcher Finger, welche Handfläche oder welches Auge: Code oder Name</translation>
    </message>
    <message>
        <source>For elimination only: never in a general search</source>
        <translation>Nur zum Berechtigtenabgleich: nie in einer allgemeinen Suche</translation>
    </message>
    <message>
        <source>Enrol prints that are clearly unlike the subject&apos;s of that finger</source>
        <translation>Abdrücke erfassen, die deutlich von denen der Person für diesen Finger abweichen</translation>
    </message>
    <message>
        <source>Show whose each file would be, and change nothing</source>
        <translation>Zeigen, wem jede Datei zugeordnet würde, und nichts ändern</translation>
    </message>
    <message>
        <source>Samples enrolled: %1</source>
        <translation>Erfasste Aufnahmen: %1</translation>
    </message>
    <message>
        <source>Samples enrolled: %1; already there: %2</source>
        <translation>Erfasste Aufnahmen: %1; bereits vorhanden: %2</translation>
    </message>
    <message>
        <source>give files and their --subject, a folder and its --pattern, or a --manifest</source>
        <translation>geben Sie Dateien mit --subject, einen Ordner mit --pattern oder --manifest an</translation>
    </message>
    <message>
        <source>%1: left out, as its name does not fit the pattern</source>
        <translation>%1: ausgelassen, da der Name nicht zum Schema passt</translation>
    </message>
    <message>
        <source>%1: no file&apos;s name fits the pattern</source>
        <translation>%1: kein Dateiname passt zum Schema</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>as tagged</source>
        <translation>laut Datei</translation>
    </message>
</context>
<context>
    <name>EnvelopeText</name>
    <message>
        <source>&quot;%1&quot; cannot be a type of transaction (TOT). Give the receiving agency&apos;s code of up to 16 letters, such as CAR.</source>
        <translation>„%1“ kann keine Transaktionsart (TOT) sein. Geben Sie den Code der empfangenden Dienststelle mit bis zu 16 Buchstaben an, etwa CAR.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an agency&apos;s code (ORI or DAI). Give up to 64 letters, digits and signs, without accents.</source>
        <translation>„%1“ kann kein Dienststellencode (ORI oder DAI) sein. Geben Sie bis zu 64 Buchstaben, Ziffern und Zeichen an, ohne Umlaute, ß und Akzente.</translation>
    </message>
</context>
<context>
    <name>EvaluateCommand</name>
    <message>
        <source>Measure error rates, and each index&apos;s hit rate, on files whose subjects are known</source>
        <translation>Fehlerraten und die Trefferquote jedes Index an Dateien bekannter Personen messen</translation>
    </message>
    <message>
        <source>A manifest of the files to search among</source>
        <translation>Die Dateiliste des Bestands, in dem gesucht wird</translation>
    </message>
    <message>
        <source>Search among this case&apos;s subjects instead</source>
        <translation>Stattdessen unter den Personen dieses Falls suchen</translation>
    </message>
    <message>
        <source>A manifest of the files to search with, and their subjects</source>
        <translation>Die Dateiliste der Anfragen, samt ihren Personen</translation>
    </message>
    <message>
        <source>The probes are crime-scene marks</source>
        <translation>Die Anfragen sind Tatortspuren</translation>
    </message>
    <message>
        <source>Each impression takes its turn in the gallery</source>
        <translation>Jeder Abdruck bildet reihum den Bestand</translation>
    </message>
    <message>
        <source>For rows that give none</source>
        <translation>Für Zeilen ohne diese Angabe</translation>
    </message>
    <message>
        <source>Of %1 (all), or none</source>
        <translation>Auswahl aus %1 (alle) oder none</translation>
    </message>
    <message>
        <source>The n of reference codes (20,50,100,250)</source>
        <translation>Das n der Referenzcodes (20,50,100,250)</translation>
    </message>
    <message>
        <source>Their base (3)</source>
        <translation>Deren Basis (3)</translation>
    </message>
    <message>
        <source>Of %1 (all)</source>
        <translation>Auswahl aus %1 (alle)</translation>
    </message>
    <message>
        <source>give a --gallery, or a --case</source>
        <translation>geben Sie --gallery oder --case an</translation>
    </message>
    <message>
        <source>give --probes, or --cross-validate</source>
        <translation>geben Sie --probes oder --cross-validate an</translation>
    </message>
</context>
<context>
    <name>ExhibitCommand</name>
    <message>
        <source>Add, change or remove an exhibit</source>
        <translation>Ein Asservat hinzufügen, ändern oder entfernen</translation>
    </message>
    <message>
        <source>The exhibit</source>
        <translation>Das Asservat</translation>
    </message>
    <message>
        <source>Remove it; it must have no marks</source>
        <translation>Das Asservat entfernen; es darf keine Spuren haben</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Write a subject or a mark as an ANSI/NIST-ITL file</source>
        <translation>Eine Person oder eine Spur als ANSI/NIST-ITL-Datei ausgeben</translation>
    </message>
    <message>
        <source>The file to write: .an2 or .eft</source>
        <translation>Die zu schreibende Datei: .an2 oder .eft</translation>
    </message>
    <message>
        <source>The subject to export</source>
        <translation>Die zu exportierende Person</translation>
    </message>
    <message>
        <source>The mark to export</source>
        <translation>Die zu exportierende Spur</translation>
    </message>
    <message>
        <source>Only this card of the subject&apos;s, as `cards` numbers it</source>
        <translation>Nur dieses Blatt der Person, nach seiner Nummer in `cards`</translation>
    </message>
    <message>
        <source>Type of transaction; the case remembers it</source>
        <translation>Transaktionsart; der Fall merkt sie sich</translation>
    </message>
    <message>
        <source>Your agency; the case remembers it</source>
        <translation>Ihre Dienststelle; der Fall merkt sie sich</translation>
    </message>
    <message>
        <source>The receiving agency; the case remembers it</source>
        <translation>Die empfangende Dienststelle; der Fall merkt sie sich</translation>
    </message>
    <message>
        <source>Compress known prints: WSQ at 500 ppi, JPEG 2000 at 1000</source>
        <translation>Vergleichsabdrücke komprimieren: WSQ bei 500 ppi, JPEG 2000 bei 1000</translation>
    </message>
    <message>
        <source>Use Type 14 for prints at 500 ppi too</source>
        <translation>Typ 14 auch für Abdrücke mit 500 ppi verwenden</translation>
    </message>
    <message>
        <source>Leave out the Type-9 records of images</source>
        <translation>Die Typ-9-Datensätze der Bilder weglassen</translation>
    </message>
    <message>
        <source>Add field 1.015 for text beyond ASCII; NBIS cannot read such a file</source>
        <translation>Feld 1.015 für Text außerhalb von ASCII hinzufügen; NBIS kann eine solche Datei nicht lesen</translation>
    </message>
    <message>
        <source>give --subject or --mark</source>
        <translation>geben Sie --subject oder --mark an</translation>
    </message>
    <message>
        <source>Type of transaction (TOT): </source>
        <translation>Transaktionsart (TOT): </translation>
    </message>
    <message>
        <source>Your agency (ORI): </source>
        <translation>Ihre Dienststelle (ORI): </translation>
    </message>
    <message>
        <source>The receiving agency (DAI): </source>
        <translation>Empfangende Dienststelle (DAI): </translation>
    </message>
    <message>
        <source>%1: %2 records, TCN %3</source>
        <translation>%1: %2 Datensätze, TCN %3</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>%1: an ANSI/NIST file&apos;s name ends in .an2 or .eft.</source>
        <translation>%1: der Name einer ANSI/NIST-Datei endet auf .an2 oder .eft.</translation>
    </message>
    <message>
        <source>%1 samples are too many: an ANSI/NIST file holds at most %2.</source>
        <translation>%1 Aufnahmen sind zu viele: Eine ANSI/NIST-Datei fasst höchstens %2.</translation>
    </message>
    <message>
        <source>TOT, ORI or DAI was never given, and the file says so. Most agencies need all three.</source>
        <translation>TOT, ORI oder DAI wurde nie angegeben, und die Datei vermerkt das. Die meisten Dienststellen brauchen alle drei.</translation>
    </message>
    <message>
        <source>It has text beyond ASCII, in UTF-8. That is not declared in field 1.015, which NBIS refuses; if the receiver needs it declared, export again with --declare-utf8.</source>
        <translation>Die Datei enthält Text außerhalb von ASCII, in UTF-8. Das ist nicht in Feld 1.015 ausgewiesen, weil NBIS dieses Feld ablehnt; braucht der Empfänger die Angabe, exportieren Sie erneut mit --declare-utf8.</translation>
    </message>
    <message>
        <source>The mark&apos;s original is not known to be lossless. It is sent decoded, and field 13.020 says so.</source>
        <translation>Es ist nicht gesichert, dass das Original der Spur verlustfrei ist. Es wird decodiert gesendet, und Feld 13.020 vermerkt das.</translation>
    </message>
    <message>
        <source>Subject &quot;%1&quot; has no card %2.</source>
        <translation>Person „%1“ hat kein Blatt %2.</translation>
    </message>
</context>
<context>
    <name>ExtendedFeatureWriter</name>
    <message>
        <source>the Extended Feature Set reaches 500 mm, and this image is longer; crop it to the mark.</source>
        <translation>das Extended Feature Set reicht bis 500 mm, und dieses Bild ist länger; schneiden Sie es auf die Spur zu.</translation>
    </message>
</context>
<context>
    <name>ExtractCommand</name>
    <message>
        <source>Find a print&apos;s features, or an iris&apos;s outline</source>
        <translation>Die Merkmale eines Abdrucks oder den Umriss einer Iris finden</translation>
    </message>
    <message>
        <source>An image, an ANSI/NIST file or a minutiae record</source>
        <translation>Ein Bild, eine ANSI/NIST-Datei oder ein Minuziendatensatz</translation>
    </message>
    <message>
        <source>A .json, .iso, .ansi or .xyt file, or a .png overlay</source>
        <translation>Eine .json-, .iso-, .ansi- oder .xyt-Datei oder ein .png mit Einblendungen</translation>
    </message>
    <message>
        <source>Which finger it is, or which to take from a file of several</source>
        <translation>Welcher Finger es ist oder welcher aus einer Datei mit mehreren genommen wird</translation>
    </message>
    <message>
        <source>Which page or record to take</source>
        <translation>Welche Seite oder welcher Datensatz genommen wird</translation>
    </message>
    <message>
        <source>It is a crime-scene mark</source>
        <translation>Es ist eine Tatortspur</translation>
    </message>
    <message>
        <source>%1: OUT must end in .json, .iso, .ansi, .xyt or .png</source>
        <translation>%1: OUT muss auf .json, .iso, .ansi, .xyt oder .png enden</translation>
    </message>
    <message>
        <source>%1: an iris, %2</source>
        <translation>%1: eine Iris, %2</translation>
    </message>
    <message>
        <source>%1: %2 minutiae, quality %3 of 100, pattern: %4</source>
        <translation>%1: %2 Minuzien, Qualität %3 von 100, Grundmuster: %4</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
</context>
<context>
    <name>FieldReading</name>
    <message>
        <source>&quot;%1&quot; stands where a number should.</source>
        <translation>„%1“ steht dort, wo eine Zahl stehen müsste.</translation>
    </message>
    <message>
        <source>field %1, subfield %2</source>
        <translation>Feld %1, Unterfeld %2</translation>
    </message>
</context>
<context>
    <name>FiguresCommand</name>
    <message>
        <source>Write the tables and plots here as CSV, SVG and PDF</source>
        <translation>Tabellen und Diagramme hier als CSV, SVG und PDF ablegen</translation>
    </message>
    <message>
        <source>give some of %1</source>
        <translation>wählen Sie aus %1</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>das ist ein Gerät oder eine Pipe, keine Datei</translation>
    </message>
    <message>
        <source>its name is not UTF-8 text, so it cannot be opened; rename it</source>
        <translation>der Name ist kein UTF-8-Text, daher lässt sich die Datei nicht öffnen; benennen Sie sie um</translation>
    </message>
    <message>
        <source>cannot be opened (%1)</source>
        <translation>lässt sich nicht öffnen (%1)</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file holds %1, and the limit is %2</source>
        <translation>die Datei hat %1, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>cannot be read to its end (%1)</source>
        <translation>lässt sich nicht bis zum Ende lesen (%1)</translation>
    </message>
    <message>
        <source>there is not enough memory to read its %1</source>
        <translation>der Arbeitsspeicher reicht nicht, um ihre %1 zu lesen</translation>
    </message>
    <message>
        <source>%1: cannot be written (%2)</source>
        <translation>%1: lässt sich nicht schreiben (%2)</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>es ist ein Ordner oder ein Gerät</translation>
    </message>
    <message>
        <source>%1: already exists; choose another name, or replace it with --force</source>
        <translation>%1: existiert bereits; wählen Sie einen anderen Namen oder ersetzen Sie die Datei mit --force</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1: this is the original, which is never replaced; choose another name</source>
        <translation>%1: das ist das Original, das nie ersetzt wird; wählen Sie einen anderen Namen</translation>
    </message>
</context>
<context>
    <name>FileSummary</name>
    <message>
        <source>minutiae: %1</source>
        <translation>Minuzien: %1</translation>
    </message>
    <message>
        <source>, by dictionary %1</source>
        <translation>, mit Wörterbuch %1</translation>
    </message>
    <message>
        <source>%1, %2 pages</source>
        <translation>%1, %2 Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>ANSI/NIST-ITL, version %1, %2 records</source>
        <translation>ANSI/NIST-ITL, Version %1, %2 Datensätze</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>%1 minutiae record</source>
        <translation>Minuziendatensatz (%1)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %3</source>
        <translation>%1 × %2 Pixel, %3</translation>
    </message>
    <message>
        <source>%1 ppi</source>
        <translation>%1 ppi</translation>
    </message>
    <message>
        <source>no resolution</source>
        <translation>keine Auflösung</translation>
    </message>
    <message>
        <source>%1-bit grey</source>
        <translation>Graustufen, %1 Bit</translation>
    </message>
    <message>
        <source>%1-bit colour</source>
        <translation>Farbe, %1 Bit</translation>
    </message>
    <message>
        <source>lossy</source>
        <translation>verlustbehaftet</translation>
    </message>
    <message>
        <source>a learned reconstruction</source>
        <translation>eine gelernte Rekonstruktion</translation>
    </message>
    <message>
        <source>lossless unless cut down</source>
        <translation>verlustfrei, sofern nicht gekürzt</translation>
    </message>
    <message>
        <source>resampled from %1 × %2 ppi</source>
        <translation>umgerechnet von %1 × %2 ppi</translation>
    </message>
    <message>
        <source>from a camera</source>
        <translation>aus einer Kamera</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Show or export a case&apos;s audit trail, oldest first</source>
        <translation>Das Protokoll eines Falls zeigen oder exportieren, älteste Einträge zuerst</translation>
    </message>
    <message>
        <source>Only the newest entries</source>
        <translation>Nur die neuesten Einträge</translation>
    </message>
    <message>
        <source>Only entries with these words, or this hash</source>
        <translation>Nur Einträge mit diesen Wörtern oder diesem Hash</translation>
    </message>
    <message>
        <source>Only from this day on, in UTC</source>
        <translation>Nur ab diesem Tag, in UTC</translation>
    </message>
    <message>
        <source>Only up to the end of this day</source>
        <translation>Nur bis zum Ende dieses Tages</translation>
    </message>
    <message>
        <source>Only what this operator did</source>
        <translation>Nur, was dieser Bearbeiter getan hat</translation>
    </message>
    <message>
        <source>Only this kind: enrol, search, export…</source>
        <translation>Nur diese Art: enrol, search, export…</translation>
    </message>
    <message>
        <source>Only what concerns this subject</source>
        <translation>Nur, was diese Person betrifft</translation>
    </message>
    <message>
        <source>Only what concerns this mark</source>
        <translation>Nur, was diese Spur betrifft</translation>
    </message>
    <message>
        <source>Only what concerns this investigation</source>
        <translation>Nur, was diesen Vorgang betrifft</translation>
    </message>
    <message>
        <source>Write them to a .csv or .pdf file</source>
        <translation>In eine .csv- oder .pdf-Datei schreiben</translation>
    </message>
    <message>
        <source>--from is later than --to</source>
        <translation>--from liegt nach --to</translation>
    </message>
    <message>
        <source>Entries written to %1: %2</source>
        <translation>In %1 geschriebene Einträge: %2</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
</context>
<context>
    <name>Huffman</name>
    <message>
        <source>the image is damaged: a marker is missing</source>
        <translation>das Bild ist beschädigt: ein Marker fehlt</translation>
    </message>
    <message>
        <source>the image is damaged: a segment has no length</source>
        <translation>das Bild ist beschädigt: ein Segment hat keine Länge</translation>
    </message>
    <message>
        <source>the image is damaged: a Huffman table is impossible</source>
        <translation>das Bild ist beschädigt: eine Huffman-Tabelle ist ungültig</translation>
    </message>
</context>
<context>
    <name>IdentificationFigures</name>
    <message>
        <source>one comparison</source>
        <translation>ein Vergleich</translation>
    </message>
    <message>
        <source>one search</source>
        <translation>eine Suche</translation>
    </message>
    <message>
        <source>The rival is the best candidate other than the mate.</source>
        <translation>Der Konkurrent ist der beste Kandidat außer dem Gegenstück.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Mate&apos;s rank</source>
        <translation>Rang Gegenstück</translation>
    </message>
    <message>
        <source>Mate&apos;s score</source>
        <translation>Score Gegenstück</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Konkurrent</translation>
    </message>
    <message>
        <source>Rival&apos;s score</source>
        <translation>Score Konkurrent</translation>
    </message>
    <message>
        <source>Threshold %L1</source>
        <translation>Schwelle %L1</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>Scores: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Share of comparisons</source>
        <translation>Anteil der Vergleiche</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Gegenstücke</translation>
    </message>
    <message>
        <source>Other subjects</source>
        <translation>Andere Personen</translation>
    </message>
    <message>
        <source>Mate first</source>
        <translation>Gegenstück auf Rang 1</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Mate against rival: %1</source>
        <translation>Gegenstück gegen Konkurrent: %1</translation>
    </message>
    <message>
        <source>Best other subject&apos;s score</source>
        <translation>Score der besten anderen Person</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>A tie at rank 1 is a miss.</source>
        <translation>Gleichstand auf Rang 1 zählt als verfehlt.</translation>
    </message>
    <message>
        <source>Searches with a mate</source>
        <translation>Suchen mit Gegenstück</translation>
    </message>
    <message>
        <source>Without a mate</source>
        <translation>Ohne Gegenstück</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Rank 1</source>
        <translation>Rang 1</translation>
    </message>
    <message>
        <source>Rank 10</source>
        <translation>Rang 10</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <translation>Gleichfehlerrate</translation>
    </message>
    <message>
        <source>Unmated comparisons</source>
        <translation>Fremdvergleiche</translation>
    </message>
    <message>
        <source>Error rates by threshold</source>
        <translation>Fehlerraten nach Schwelle</translation>
    </message>
    <message>
        <source>For one comparison these are FMR and FNMR; for one search, FPIR and FNIR. The last row of each rests on fewer than ten false positives.</source>
        <translation>Bei einem Vergleich sind das FMR und FNMR, bei einer Suche FPIR und FNIR. Die jeweils letzte Zeile beruht auf weniger als zehn Falschpositiven.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Bezug</translation>
    </message>
    <message>
        <source>False positives at most 1 in</source>
        <translation>Falschpositive höchstens 1 zu</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>Falschpositive</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>Falschnegative</translation>
    </message>
    <message>
        <source>Every search</source>
        <translation>Alle Suchen</translation>
    </message>
    <message>
        <source>Cumulative match (CMC)</source>
        <translation>Kumulierte Trefferquote (CMC)</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Mates found</source>
        <translation>Gefundene Gegenstücke</translation>
    </message>
    <message>
        <source>Detection error trade-off (DET)</source>
        <translation>DET-Kurve (Fehlerabwägung)</translation>
    </message>
    <message>
        <source>A rate over 50% is drawn on the edge.</source>
        <translation>Eine Rate über 50 % wird am Rand gezeichnet.</translation>
    </message>
    <message>
        <source>False match rate</source>
        <translation>Falschübereinstimmungsrate</translation>
    </message>
    <message>
        <source>False non-match rate</source>
        <translation>Falschnichtübereinstimmungsrate</translation>
    </message>
    <message>
        <source>Open-set error rates</source>
        <translation>Fehlerraten bei offener Menge</translation>
    </message>
    <message>
        <source>A false positive is a search, with its mate set aside, that lists anyone at the threshold. A false negative&apos;s mate is below it, or not first.</source>
        <translation>Falschpositiv ist eine Suche, die ohne ihr Gegenstück jemanden ab der Schwelle auflistet. Falschnegativ ist sie, wenn das Gegenstück darunter oder nicht auf Rang 1 liegt.</translation>
    </message>
    <message>
        <source>False positive identification rate</source>
        <translation>Falschpositiv-Identifikationsrate</translation>
    </message>
    <message>
        <source>False negative rate</source>
        <translation>Falschnegativrate</translation>
    </message>
</context>
<context>
    <name>Image</name>
    <message>
        <source>there is no codec named %1</source>
        <translation>es gibt keinen Codec namens %1</translation>
    </message>
    <message>
        <source>the AVIF image is damaged: its crop lies outside it</source>
        <translation>das AVIF-Bild ist beschädigt: sein Ausschnitt liegt außerhalb des Bilds</translation>
    </message>
    <message>
        <source>the AVIF image is damaged or cut short: %1</source>
        <translation>das AVIF-Bild ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>the AVIF encoder failed: %1</source>
        <translation>der AVIF-Encoder ist gescheitert: %1</translation>
    </message>
    <message>
        <source>the BMP header has an unknown size</source>
        <translation>der BMP-Dateikopf hat eine unbekannte Größe</translation>
    </message>
    <message>
        <source>BMP compression %1 at %2 bits is not supported</source>
        <translation>BMP-Kompression %1 mit %2 Bit wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the BMP pixels overlap the header</source>
        <translation>die BMP-Pixel überlappen den Dateikopf</translation>
    </message>
    <message>
        <source>the BMP image is damaged: a run leaves the image</source>
        <translation>das BMP-Bild ist beschädigt: eine Pixelfolge ragt aus dem Bild</translation>
    </message>
    <message>
        <source>the BMP image is damaged: it ends before its last row</source>
        <translation>das BMP-Bild ist beschädigt: es endet vor seiner letzten Zeile</translation>
    </message>
    <message>
        <source>this camera&apos;s RAW format is not supported, or the file is damaged; save it as TIFF or DNG</source>
        <translation>das RAW-Format dieser Kamera wird nicht unterstützt, oder die Datei ist beschädigt; speichern Sie sie als TIFF oder DNG</translation>
    </message>
    <message>
        <source>the JPEG 2000 image is damaged: its codestream is missing</source>
        <translation>das JPEG-2000-Bild ist beschädigt: sein Codestream fehlt</translation>
    </message>
    <message>
        <source>JPEG 2000 with %1 components is not supported</source>
        <translation>JPEG 2000 mit %1 Komponenten wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the JPEG image is damaged or cut short: %1</source>
        <translation>das JPEG-Bild ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>the JPEG image has more than %1 scans</source>
        <translation>das JPEG-Bild hat mehr als %1 Durchgänge (Scans)</translation>
    </message>
    <message>
        <source>its components do not fit its header</source>
        <translation>seine Komponenten passen nicht zu seinem Dateikopf</translation>
    </message>
    <message>
        <source>JPEG 2000 in this colour space is not supported; save it as grey or RGB</source>
        <translation>JPEG 2000 in diesem Farbraum wird nicht unterstützt; speichern Sie das Bild in Graustufen oder RGB</translation>
    </message>
    <message>
        <source>the image cannot be written as JPEG 2000: %1</source>
        <translation>das Bild lässt sich nicht als JPEG 2000 schreiben: %1</translation>
    </message>
    <message>
        <source>the lossless JPEG image is damaged: %1</source>
        <translation>das verlustfreie JPEG-Bild ist beschädigt: %1</translation>
    </message>
    <message>
        <source>its pixels break off</source>
        <translation>seine Pixeldaten brechen ab</translation>
    </message>
    <message>
        <source>its frame header is impossible</source>
        <translation>sein Frame-Header ist ungültig</translation>
    </message>
    <message>
        <source>lossless JPEG with subsampled colour is not supported</source>
        <translation>verlustfreies JPEG mit Farbunterabtastung wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a scan lacks its component or table</source>
        <translation>einem Durchgang fehlt seine Komponente oder Tabelle</translation>
    </message>
    <message>
        <source>a scan header is impossible</source>
        <translation>ein Scan-Header ist ungültig</translation>
    </message>
    <message>
        <source>it holds more pixels than its size</source>
        <translation>es enthält mehr Pixel, als seine Größe zulässt</translation>
    </message>
    <message>
        <source>a pixel is out of range</source>
        <translation>ein Pixel liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>the PGM image is damaged: a number is missing</source>
        <translation>das PGM-Bild ist beschädigt: eine Zahl fehlt</translation>
    </message>
    <message>
        <source>the PGM image is damaged: a number is too large</source>
        <translation>das PGM-Bild ist beschädigt: eine Zahl ist zu groß</translation>
    </message>
    <message>
        <source>the PGM image is damaged: its largest value is given as %1</source>
        <translation>das PGM-Bild ist beschädigt: als Höchstwert ist %1 angegeben</translation>
    </message>
    <message>
        <source>the PNG image is damaged: %1</source>
        <translation>das PNG-Bild ist beschädigt: %1</translation>
    </message>
    <message>
        <source>%1 × %2 raw grey pixels take %3 bytes, but there are %4; check the size</source>
        <translation>%1 × %2 rohe Graupixel brauchen %3 Bytes, es sind aber %4; prüfen Sie die Größe</translation>
    </message>
    <message>
        <source>signed and floating-point pixels are not supported; save the image with 8 or 16 bits</source>
        <translation>Pixel mit Vorzeichen oder Gleitkomma werden nicht unterstützt; speichern Sie das Bild mit 8 oder 16 Bit</translation>
    </message>
    <message>
        <source>separate colour planes are supported at 8 and 16 bits only</source>
        <translation>getrennte Farbebenen werden nur mit 8 und 16 Bit unterstützt</translation>
    </message>
    <message>
        <source>the file has more than %1 pages, which is the limit</source>
        <translation>die Datei hat mehr als die zulässigen %1 Seiten</translation>
    </message>
    <message>
        <source>its directory cannot be followed</source>
        <translation>sein Verzeichnis lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>this is not a PNG, TIFF, JPEG, JPEG 2000, WSQ, AVIF, sparse, BMP, PGM or camera RAW image; raw grey pixels need their size</source>
        <translation>das ist kein PNG-, TIFF-, JPEG-, JPEG-2000-, WSQ-, AVIF-, Sparse-, BMP-, PGM- oder Kamera-RAW-Bild; bei rohen Graupixeln muss die Größe angegeben werden</translation>
    </message>
    <message>
        <source>there is not enough memory for this image</source>
        <translation>für dieses Bild reicht der Arbeitsspeicher nicht</translation>
    </message>
    <message>
        <source>a resolution of %1 ppi cannot be written</source>
        <translation>eine Auflösung von %1 ppi lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>%1 files can be read but not written</source>
        <translation>%1-Dateien lassen sich lesen, aber nicht schreiben</translation>
    </message>
    <message>
        <source>an image of %1 × %2 has no pixels</source>
        <translation>ein Bild von %1 × %2 hat keine Pixel</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels; the limit is %3 megapixels, and %4 pixels a side</source>
        <translation>das Bild hat %1 × %2 Pixel; die Grenze liegt bei %3 Megapixeln und %4 Pixeln je Seite</translation>
    </message>
    <message>
        <source>there is no page %1: the last is page %2</source>
        <translation>es gibt keine Seite %1: die letzte ist Seite %2</translation>
    </message>
    <message>
        <source>the %1 image is damaged or cut short: %2</source>
        <translation>das %1-Bild ist beschädigt oder unvollständig: %2</translation>
    </message>
    <message>
        <source>the image is damaged: it uses a colour that its palette lacks</source>
        <translation>das Bild ist beschädigt: es verwendet eine Farbe, die in seiner Palette fehlt</translation>
    </message>
    <message>
        <source>pixels of %1 × %2 bits are not supported; save the image with 8 or 16 bits</source>
        <translation>Pixel mit %1 × %2 Bit werden nicht unterstützt; speichern Sie das Bild mit 8 oder 16 Bit</translation>
    </message>
    <message>
        <source>the PDF page is a drawing, not a scan</source>
        <translation>die PDF-Seite ist eine Zeichnung, kein Scan</translation>
    </message>
    <message>
        <source>the PDF&apos;s image is neither grey, RGB nor CMYK; save the scan as TIFF</source>
        <translation>das Bild im PDF ist weder grau noch RGB oder CMYK; speichern Sie den Scan als TIFF</translation>
    </message>
    <message>
        <source>the PDF&apos;s image is pure black and white, which loses a print&apos;s detail; scan it again in grey or colour</source>
        <translation>das Bild im PDF ist rein schwarzweiß, wodurch Details des Abdrucks verloren gehen; scannen Sie erneut in Graustufen oder Farbe</translation>
    </message>
    <message>
        <source>its pixels cannot all be decoded</source>
        <translation>seine Pixel lassen sich nicht alle decodieren</translation>
    </message>
    <message>
        <source>the PDF is encrypted; save a copy without its password or restrictions, and use that</source>
        <translation>das PDF ist verschlüsselt; speichern Sie eine Kopie ohne Passwort und Einschränkungen und verwenden Sie diese</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>sein Ende fehlt</translation>
    </message>
    <message>
        <source>the PDF has no pages</source>
        <translation>das PDF hat keine Seiten</translation>
    </message>
    <message>
        <source>the PDF page holds no scanned image</source>
        <translation>die PDF-Seite enthält kein gescanntes Bild</translation>
    </message>
    <message>
        <source>the PDF page is made of several images, and is not one scan; scan it again without high compression, or to TIFF</source>
        <translation>die PDF-Seite besteht aus mehreren Bildern und ist kein einzelner Scan; scannen Sie erneut ohne hohe Kompression oder als TIFF</translation>
    </message>
    <message>
        <source>the strips of its image do not fit together</source>
        <translation>die Streifen seines Bilds passen nicht zusammen</translation>
    </message>
</context>
<context>
    <name>InboxCommand</name>
    <message>
        <source>Show the likely hits of unsolved marks, against later prints and each other</source>
        <translation>Mögliche Treffer offener Spuren zeigen, mit später erfassten Abdrücken und untereinander</translation>
    </message>
    <message>
        <source>With those that have been examined or dismissed</source>
        <translation>Auch die bereits untersuchten oder verworfenen</translation>
    </message>
    <message>
        <source>Take this hit out of the inbox</source>
        <translation>Diesen Treffer aus dem Treffereingang nehmen</translation>
    </message>
    <message>
        <source>Bring back a dismissed hit</source>
        <translation>Einen verworfenen Treffer zurückholen</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Is like</source>
        <translation>Ähnelt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>No hit is waiting</source>
        <translation>Kein Treffer wartet</translation>
    </message>
</context>
<context>
    <name>IndexCommand</name>
    <message>
        <source>Build an index with settings of your own, or list those that a case has</source>
        <translation>Einen Index mit eigenen Einstellungen aufbauen oder die Indizes eines Falls auflisten</translation>
    </message>
    <message>
        <source>The index to build</source>
        <translation>Der aufzubauende Index</translation>
    </message>
    <message>
        <source>Remove it instead</source>
        <translation>Den Index stattdessen entfernen</translation>
    </message>
    <message>
        <source>Reference codes: how many, n (%1)</source>
        <translation>Referenzcodes: Anzahl, n (%1)</translation>
    </message>
    <message>
        <source>Reference codes: levels of a score, b (%1)</source>
        <translation>Referenzcodes: Stufen eines Scores, b (%1)</translation>
    </message>
    <message>
        <source>Reference codes: how they are picked (variance)</source>
        <translation>Referenzcodes: wie sie gewählt werden (variance)</translation>
    </message>
    <message>
        <source>Reference codes: retrieve all within this distance, t, instead of half the gallery</source>
        <translation>Referenzcodes: alles bis zu diesem Abstand t vorauswählen statt des halben Bestands</translation>
    </message>
    <message>
        <source>Hashing: how many tables (%1)</source>
        <translation>Hashing: Anzahl der Tabellen (%1)</translation>
    </message>
    <message>
        <source>Hashing: hashes in a key (%1)</source>
        <translation>Hashing: Hashes je Schlüssel (%1)</translation>
    </message>
    <message>
        <source>Hashing: a hash&apos;s step, w, in deviations (%1)</source>
        <translation>Hashing: Schrittweite w eines Hashes, in Standardabweichungen (%1)</translation>
    </message>
    <message>
        <source>Hashing: leave the features unwhitened</source>
        <translation>Hashing: die Merkmale ohne Whitening verwenden</translation>
    </message>
    <message>
        <source>one of those settings belongs to another --method</source>
        <translation>eine dieser Einstellungen gehört zu einer anderen --method</translation>
    </message>
    <message>
        <source>The case has no index yet. A search builds the one that it needs.</source>
        <translation>Der Fall hat noch keinen Index. Eine Suche baut den nötigen auf.</translation>
    </message>
</context>
<context>
    <name>IndexFigures</name>
    <message>
        <source>Hits at %1%</source>
        <translation>Treffer bei %1 %</translation>
    </message>
    <message>
        <source>Penetration for 98% hits</source>
        <translation>Durchdringung für 98 % Treffer</translation>
    </message>
    <message>
        <source>A query, ms</source>
        <translation>Je Anfrage, ms</translation>
    </message>
    <message>
        <source>Reference codes, n = %1</source>
        <translation>Referenzcodes, n = %1</translation>
    </message>
    <message>
        <source>Mean penetration</source>
        <translation>Mittlere Durchdringung</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Hamming bound</source>
        <translation>Hamming-Schranke</translation>
    </message>
    <message>
        <source>Penetration by query: n = %1, t = %2</source>
        <translation>Durchdringung je Anfrage: n = %1, t = %2</translation>
    </message>
    <message>
        <source>Mate retrieved</source>
        <translation>Gegenstück vorausgewählt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Durchdringung</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>A hit is a search whose mate is in the share of the gallery that is retrieved. The time includes scoring a query against its references.</source>
        <translation>Ein Treffer ist eine Suche, deren Gegenstück im vorausgewählten Teil des Bestands liegt. Die Zeit schließt den Vergleich der Anfrage mit den Referenzen ein.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Reference codes at half the gallery</source>
        <translation>Referenzcodes beim halben Bestand</translation>
    </message>
    <message>
        <source>At the largest Hamming distance t that retrieves at most half of it, on average.</source>
        <translation>Beim größten Hamming-Abstand t, der im Mittel höchstens die Hälfte vorauswählt.</translation>
    </message>
    <message>
        <source>Reference codes at every distance</source>
        <translation>Referenzcodes bei jedem Abstand</translation>
    </message>
    <message>
        <source>Hit rate against penetration</source>
        <translation>Trefferquote nach Durchdringung</translation>
    </message>
    <message>
        <source>Penetration that each query needs</source>
        <translation>Nötige Durchdringung je Anfrage</translation>
    </message>
    <message>
        <source>The share of the gallery that is retrieved up to and with the mate.</source>
        <translation>Der Anteil des Bestands, der bis einschließlich zum Gegenstück vorausgewählt wird.</translation>
    </message>
    <message>
        <source>The share of the gallery within Hamming distance t of each query&apos;s code.</source>
        <translation>Der Anteil des Bestands bis zum Hamming-Abstand t vom Code jeder Anfrage.</translation>
    </message>
    <message>
        <source>The most codes that can all be told apart with t symbols wrong.</source>
        <translation>Die Höchstzahl an Codes, die sich bei t falschen Symbolen noch alle unterscheiden lassen.</translation>
    </message>
    <message>
        <source>Hamming distance t</source>
        <translation>Hamming-Abstand t</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Hashing: bucket sizes</source>
        <translation>Hashing: Größe der Buckets</translation>
    </message>
    <message>
        <source>Of the buckets that hold any. The steeper, the more evenly they fill.</source>
        <translation>Nur belegte Buckets. Je steiler, desto gleichmäßiger sind sie gefüllt.</translation>
    </message>
    <message>
        <source>Minutiae in a bucket, at most</source>
        <translation>Minuzien je Bucket, höchstens</translation>
    </message>
    <message>
        <source>Share of buckets</source>
        <translation>Anteil der Buckets</translation>
    </message>
    <message>
        <source>Whitened, as used</source>
        <translation>Mit Whitening, wie verwendet</translation>
    </message>
    <message>
        <source>Not whitened</source>
        <translation>Ohne Whitening</translation>
    </message>
</context>
<context>
    <name>InfoCommand</name>
    <message>
        <source>Say what an image, an ANSI/NIST file or a minutiae record holds</source>
        <translation>Angeben, was ein Bild, eine ANSI/NIST-Datei oder ein Minuziendatensatz enthält</translation>
    </message>
    <message>
        <source>The file; its format is told by content</source>
        <translation>Die Datei; ihr Format wird am Inhalt erkannt</translation>
    </message>
</context>
<context>
    <name>InvestigationCommand</name>
    <message>
        <source>Show an investigation, or change its particulars and named people</source>
        <translation>Einen Vorgang zeigen oder seine Stammdaten und benannten Personen ändern</translation>
    </message>
    <message>
        <source>List the case&apos;s investigations instead</source>
        <translation>Stattdessen die Vorgänge des Falls auflisten</translation>
    </message>
    <message>
        <source>Name a subject as a suspect</source>
        <translation>Eine Person als tatverdächtig benennen</translation>
    </message>
    <message>
        <source>Name a subject as having lawful access</source>
        <translation>Eine Person als tatortberechtigt benennen</translation>
    </message>
    <message>
        <source>No longer name a subject</source>
        <translation>Die Benennung einer Person aufheben</translation>
    </message>
    <message>
        <source>%1: there is no investigation &quot;%2&quot;; --all lists them</source>
        <translation>%1: es gibt keinen Vorgang „%2“; --all listet die Vorgänge auf</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Asservat</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>List what is enrolled</source>
        <translation>Auflisten, was erfasst ist</translation>
    </message>
    <message>
        <source>This subject&apos;s samples alone</source>
        <translation>Nur die Aufnahmen dieser Person</translation>
    </message>
    <message>
        <source>The subjects instead</source>
        <translation>Stattdessen die Personen</translation>
    </message>
    <message>
        <source>The marks instead</source>
        <translation>Stattdessen die Spuren</translation>
    </message>
    <message>
        <source>The other prints that were searched instead</source>
        <translation>Stattdessen die übrigen Abdrücke, mit denen gesucht wurde</translation>
    </message>
    <message>
        <source>The fingers split from plain impressions too</source>
        <translation>Auch die aus Gleichzeitigkeitsabdrücken herausgelösten Finger</translation>
    </message>
    <message>
        <source>Subjects with this in their ID or details</source>
        <translation>Personen, deren ID oder Angaben dies enthalten</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minuzien</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Grundmuster</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>elimination only (%1)</source>
        <translation>nur Berechtigtenabgleich (%1)</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>synthetisch</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>split from sample %1</source>
        <translation>aus Aufnahme %1 herausgelöst</translation>
    </message>
    <message>
        <source>investigation %1</source>
        <translation>Vorgang %1</translation>
    </message>
    <message>
        <source>not searched</source>
        <translation>nicht suchbar</translation>
    </message>
</context>
<context>
    <name>ManifestParser</name>
    <message>
        <source>this is a spreadsheet&apos;s own file. Save it as CSV.</source>
        <translation>das ist das eigene Format einer Tabellenkalkulation. Speichern Sie die Datei als CSV.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is opened and never closed.</source>
        <translation>Zeile %1: ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>line %1: the row is over 1 MB long, or a quotation mark is never closed.</source>
        <translation>Zeile %1: die Zeile ist länger als 1 MB, oder ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>more than %L1 rows. Split it into several manifests.</source>
        <translation>mehr als %L1 Zeilen. Teilen Sie sie auf mehrere Dateilisten auf.</translation>
    </message>
    <message>
        <source>no files are listed under the header on line %1.</source>
        <translation>unter der Kopfzeile in Zeile %1 stehen keine Dateien.</translation>
    </message>
    <message>
        <source>no header with a &quot;file&quot; column in the first %1 lines. A manifest is CSV (UTF-8, or UTF-16 with a byte-order mark) with the columns file, subject, position and ppi.</source>
        <translation>keine Kopfzeile mit einer Spalte „file“ in den ersten %1 Zeilen. Eine Dateiliste ist eine CSV-Datei (UTF-8, oder UTF-16 mit Byte-Order-Mark) mit den Spalten file, subject, position und ppi.</translation>
    </message>
    <message>
        <source>columns %1 and %2 could both be &quot;%3&quot;. Rename or remove one.</source>
        <translation>die Spalten %1 und %2 könnten beide „%3“ sein. Benennen Sie eine um oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>the header has no &quot;subject&quot; column, which enrolment needs.</source>
        <translation>die Kopfzeile hat keine Spalte „subject“, die zum Erfassen nötig ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text. Save the manifest as &quot;CSV UTF-8&quot;.</source>
        <translation>„%1“ ist kein UTF-8-Text. Speichern Sie die Dateiliste als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>the %1 cell holds a line break or control character.</source>
        <translation>die Zelle %1 enthält einen Zeilenumbruch oder ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>more cells than the header has columns. Put a value that holds the separator in quotation marks.</source>
        <translation>mehr Zellen, als die Kopfzeile Spalten hat. Setzen Sie einen Wert, der das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>no file is given.</source>
        <translation>es ist keine Datei angegeben.</translation>
    </message>
    <message>
        <source>no subject is given for &quot;%1&quot;.</source>
        <translation>für „%1“ ist keine Person angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a resolution. Give pixels per inch, such as 500, or leave it empty.</source>
        <translation>„%1“ ist keine Auflösung. Geben Sie Pixel je Zoll an, etwa 500, oder lassen Sie die Zelle leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a page. Give a number from 1, or leave it empty.</source>
        <translation>„%1“ ist keine Seite. Geben Sie eine Zahl ab 1 an oder lassen Sie die Zelle leer.</translation>
    </message>
</context>
<context>
    <name>MarkCommand</name>
    <message>
        <source>Show a mark, change its particulars, or cut another from its photograph</source>
        <translation>Eine Spur zeigen, ihre Stammdaten ändern oder aus ihrem Foto eine weitere ausschneiden</translation>
    </message>
    <message>
        <source>Its ID: M1</source>
        <translation>Die ID der Spur: M1</translation>
    </message>
    <message>
        <source>What it was found on</source>
        <translation>Worauf sie gefunden wurde</translation>
    </message>
    <message>
        <source>Make a new mark of these pixels of its photograph; the other options are then the new one&apos;s</source>
        <translation>Aus diesen Pixeln ihres Fotos eine neue Spur anlegen; die übrigen Optionen gelten dann für die neue</translation>
    </message>
    <message>
        <source>Write it cropped and enhanced, as .png or .tif</source>
        <translation>Die Spur zugeschnitten und aufbereitet als .png oder .tif schreiben</translation>
    </message>
</context>
<context>
    <name>MergeCommand</name>
    <message>
        <source>Make two subjects who are one person into one</source>
        <translation>Zwei Einträge derselben Person zusammenführen</translation>
    </message>
    <message>
        <source>The subject whose samples and details move</source>
        <translation>Die Person, deren Aufnahmen und Angaben verschoben werden</translation>
    </message>
    <message>
        <source>The subject who stays</source>
        <translation>Die Person, die bleibt</translation>
    </message>
    <message>
        <source>Even if their prints are clearly unlike</source>
        <translation>Auch wenn ihre Abdrücke deutlich voneinander abweichen</translation>
    </message>
    <message>
        <source>Merged %1 into %2; samples moved: %3</source>
        <translation>%1 mit %2 zusammengeführt; verschobene Aufnahmen: %3</translation>
    </message>
</context>
<context>
    <name>MinutiaeBlockReader</name>
    <message>
        <source>no minutiae in the standard, IAFIS, INCITS 378 or Extended Feature Set fields.</source>
        <translation>keine Minuzien in den Feldern nach Standard, IAFIS, INCITS 378 oder Extended Feature Set.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pair of coordinates.</source>
        <translation>„%1“ ist kein Koordinatenpaar.</translation>
    </message>
    <message>
        <source>field %1 promises %2 minutiae, and the record lists %3.</source>
        <translation>Feld %1 kündigt %2 Minuzien an, der Datensatz führt aber %3 auf.</translation>
    </message>
    <message>
        <source>fields 9.130 to 9.132 give no resolution.</source>
        <translation>die Felder 9.130 bis 9.132 geben keine Auflösung an.</translation>
    </message>
</context>
<context>
    <name>MinutiaeConventions</name>
    <message>
        <source>a resolution of %1 ppi cannot be right for a print. Give the true one.</source>
        <translation>eine Auflösung von %1 ppi kann bei einem Abdruck nicht stimmen. Geben Sie die tatsächliche an.</translation>
    </message>
    <message>
        <source>more than %L1 minutiae.</source>
        <translation>mehr als %L1 Minuzien.</translation>
    </message>
    <message>
        <source>minutia %1 lies outside the print.</source>
        <translation>Minuzie %1 liegt außerhalb des Abdrucks.</translation>
    </message>
</context>
<context>
    <name>MinutiaeRecord</name>
    <message>
        <source>not an ISO 19794-2, ANSI 378 or .xyt minutiae record.</source>
        <translation>kein Minuziendatensatz nach ISO 19794-2, ANSI 378 oder .xyt.</translation>
    </message>
</context>
<context>
    <name>MoveCommand</name>
    <message>
        <source>Give a sample, with the rest of its card or file, to another subject</source>
        <translation>Eine Aufnahme samt dem Rest ihres Blatts oder ihrer Datei einer anderen Person zuordnen</translation>
    </message>
    <message>
        <source>Its number, as `list` shows it</source>
        <translation>Die Nummer der Aufnahme, wie `list` sie zeigt</translation>
    </message>
    <message>
        <source>Whose it is; a new ID adds a subject</source>
        <translation>Wem sie gehört; eine neue ID legt eine Person an</translation>
    </message>
    <message>
        <source>Even if it is clearly unlike that subject&apos;s prints</source>
        <translation>Auch wenn sie deutlich von den Abdrücken dieser Person abweicht</translation>
    </message>
    <message>
        <source>Samples moved to %1: %2</source>
        <translation>Zu %1 verschobene Aufnahmen: %2</translation>
    </message>
</context>
<context>
    <name>NamePattern</name>
    <message>
        <source>The pattern needs {subject}, as in {subject}_{position}.</source>
        <translation>Das Schema braucht {subject}, etwa {subject}_{position}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing in a pattern. Use {subject}, {position}, {ppi} and *.</source>
        <translation>„%1“ hat in einem Schema keine Bedeutung. Verwenden Sie {subject}, {position}, {ppi} und *.</translation>
    </message>
    <message>
        <source>The pattern has %1 twice.</source>
        <translation>Das Schema enthält %1 zweimal.</translation>
    </message>
    <message>
        <source>Nothing in the pattern tells where %1 ends and %2 begins.</source>
        <translation>Nichts im Schema zeigt, wo %1 endet und %2 beginnt.</translation>
    </message>
    <message>
        <source>%1: not a folder that can be read.</source>
        <translation>%1: kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>%1: holds more than %2 files. Enrol its subfolders one by one.</source>
        <translation>%1: enthält mehr als %2 Dateien. Erfassen Sie die Unterordner einzeln.</translation>
    </message>
</context>
<context>
    <name>PageFlow</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>PositionText</name>
    <message>
        <source>Unknown finger</source>
        <translation>Unbekannter Finger</translation>
    </message>
    <message>
        <source>Right thumb</source>
        <translation>Rechter Daumen</translation>
    </message>
    <message>
        <source>Right index</source>
        <translation>Rechter Zeigefinger</translation>
    </message>
    <message>
        <source>Right middle</source>
        <translation>Rechter Mittelfinger</translation>
    </message>
    <message>
        <source>Right ring</source>
        <translation>Rechter Ringfinger</translation>
    </message>
    <message>
        <source>Right little</source>
        <translation>Rechter Kleinfinger</translation>
    </message>
    <message>
        <source>Left thumb</source>
        <translation>Linker Daumen</translation>
    </message>
    <message>
        <source>Left index</source>
        <translation>Linker Zeigefinger</translation>
    </message>
    <message>
        <source>Left middle</source>
        <translation>Linker Mittelfinger</translation>
    </message>
    <message>
        <source>Left ring</source>
        <translation>Linker Ringfinger</translation>
    </message>
    <message>
        <source>Left little</source>
        <translation>Linker Kleinfinger</translation>
    </message>
    <message>
        <source>Plain right thumb</source>
        <translation>Rechter Daumen flach</translation>
    </message>
    <message>
        <source>Plain left thumb</source>
        <translation>Linker Daumen flach</translation>
    </message>
    <message>
        <source>Plain right four fingers</source>
        <translation>Rechte vier Finger flach</translation>
    </message>
    <message>
        <source>Plain left four fingers</source>
        <translation>Linke vier Finger flach</translation>
    </message>
    <message>
        <source>Plain thumbs</source>
        <translation>Beide Daumen flach</translation>
    </message>
    <message>
        <source>Right extra digit</source>
        <translation>Rechter Zusatzfinger</translation>
    </message>
    <message>
        <source>Left extra digit</source>
        <translation>Linker Zusatzfinger</translation>
    </message>
    <message>
        <source>Unknown friction ridge</source>
        <translation>Unbekannte Leistenhaut</translation>
    </message>
    <message>
        <source>Joint or tip</source>
        <translation>Unteres Fingerglied oder Spitze</translation>
    </message>
    <message>
        <source>Unknown palm</source>
        <translation>Unbekannte Handfläche</translation>
    </message>
    <message>
        <source>Right full palm</source>
        <translation>Rechte Handfläche ganz</translation>
    </message>
    <message>
        <source>Right writer&apos;s palm</source>
        <translation>Rechte Handkante</translation>
    </message>
    <message>
        <source>Left full palm</source>
        <translation>Linke Handfläche ganz</translation>
    </message>
    <message>
        <source>Left writer&apos;s palm</source>
        <translation>Linke Handkante</translation>
    </message>
    <message>
        <source>Right lower palm</source>
        <translation>Rechte Handfläche unten</translation>
    </message>
    <message>
        <source>Right upper palm</source>
        <translation>Rechte Handfläche oben</translation>
    </message>
    <message>
        <source>Left lower palm</source>
        <translation>Linke Handfläche unten</translation>
    </message>
    <message>
        <source>Left upper palm</source>
        <translation>Linke Handfläche oben</translation>
    </message>
    <message>
        <source>Right palm, other</source>
        <translation>Rechte Handfläche, sonstige</translation>
    </message>
    <message>
        <source>Left palm, other</source>
        <translation>Linke Handfläche, sonstige</translation>
    </message>
    <message>
        <source>Right interdigital</source>
        <translation>Rechter Fingerwurzelbereich</translation>
    </message>
    <message>
        <source>Right thenar</source>
        <translation>Rechter Daumenballen</translation>
    </message>
    <message>
        <source>Right hypothenar</source>
        <translation>Rechter Kleinfingerballen</translation>
    </message>
    <message>
        <source>Left interdigital</source>
        <translation>Linker Fingerwurzelbereich</translation>
    </message>
    <message>
        <source>Left thenar</source>
        <translation>Linker Daumenballen</translation>
    </message>
    <message>
        <source>Left hypothenar</source>
        <translation>Linker Kleinfingerballen</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Right iris</source>
        <translation>Rechte Iris</translation>
    </message>
    <message>
        <source>Left iris</source>
        <translation>Linke Iris</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position. Give a code (0 unknown, 1 to 10 fingers, 11 to 15 plain, 19 joint or tip, 20 and up palms) or a name such as right-thumb or left-iris.</source>
        <translation>„%1“ ist keine Position. Geben Sie einen Code an (0 unbekannt, 1 bis 10 Finger, 11 bis 15 flach, 19 Fingerglied oder Spitze, ab 20 Handflächen) oder einen Namen wie right-thumb oder left-iris.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>Show or change how the lab concludes</source>
        <translation>Zeigen oder ändern, wie das Labor Ergebnisse fasst</translation>
    </message>
    <message>
        <source>Five has support for same, and for different, source</source>
        <translation>Bei fünf Stufen kommen „Spricht für Identität“ und „Spricht gegen Identität“ hinzu</translation>
    </message>
    <message>
        <source>Shuffle a mark&apos;s candidates, and hide ranks and scores, except in JSON</source>
        <translation>Die Kandidaten einer Spur mischen, Ränge und Scores verbergen, außer in JSON</translation>
    </message>
    <message>
        <source>give one of %1, then = and the words</source>
        <translation>geben Sie eines von %1 an, dann = und den Wortlaut</translation>
    </message>
    <message>
        <source>The lab&apos;s words for a decision; none brings back Whorl&apos;s</source>
        <translation>Der Wortlaut des Labors für eine Entscheidung; ohne Wortlaut gilt wieder der von Whorl</translation>
    </message>
    <message>
        <source>Blind lists</source>
        <translation>Blinde Listen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
</context>
<context>
    <name>PrintCardCommand</name>
    <message>
        <source>Write a subject&apos;s prints as a ten-print card at 1:1</source>
        <translation>Die Abdrücke einer Person als Zehnfingerabdruckblatt in 1:1 ausgeben</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Die zu schreibende PDF-Datei</translation>
    </message>
    <message>
        <source>Whose card</source>
        <translation>Wessen Blatt</translation>
    </message>
    <message>
        <source>This card, as `cards` numbers it; else each finger&apos;s latest print</source>
        <translation>Dieses Blatt, nach seiner Nummer in `cards`; sonst der neueste Abdruck jedes Fingers</translation>
    </message>
    <message>
        <source>%1: print it at actual size</source>
        <translation>%1: drucken Sie die Datei in tatsächlicher Größe</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>Case file</source>
        <translation>Falldatei</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>%1 UTC, by %2 (system account %3), with Whorl %4</source>
        <translation>%1 UTC, von %2 (Systemkonto %3), mit Whorl %4</translation>
    </message>
    <message>
        <source>Audit chain&apos;s head</source>
        <translation>Endhash der Prüfkette</translation>
    </message>
    <message>
        <source>That is the hash of</source>
        <translation>Das ist der Hash von</translation>
    </message>
    <message>
        <source>entry %1, made at %2 UTC</source>
        <translation>Eintrag %1, erstellt %2 UTC</translation>
    </message>
    <message>
        <source>%1 · written %2 UTC
Audit head %3</source>
        <translation>%1 · erstellt %2 UTC
Endhash %3</translation>
    </message>
    <message>
        <source>Each entry of the case&apos;s audit trail holds the hash of the one before it. While the case passes its check and still holds the head given here, no entry up to that one has been changed, removed or moved. The chain does not show that an entry was true when it was made: times come from the computer&apos;s clock, and an operator&apos;s name is typed in, not a login.</source>
        <translation>Jeder Eintrag im Protokoll des Falls enthält den Hash des vorigen. Solange der Fall seine Prüfung besteht und den hier genannten Endhash noch enthält, wurde bis zu dieser Stelle kein Eintrag verändert, entfernt oder verschoben. Die Kette belegt nicht, dass ein Eintrag zutraf, als er entstand: Die Zeiten stammen von der Uhr des Rechners, und der Name des Bearbeiters wird nur eingetippt, ohne Anmeldung.</translation>
    </message>
</context>
<context>
    <name>RecordImage</name>
    <message>
        <source>the file has no record %1.</source>
        <translation>die Datei hat keinen Datensatz %1.</translation>
    </message>
    <message>
        <source>the image data is not WSQ, JPEG, JPEG 2000 or PNG. It may be damaged or encrypted.</source>
        <translation>die Bilddaten sind weder WSQ noch JPEG, JPEG 2000 oder PNG. Sie sind womöglich beschädigt oder verschlüsselt.</translation>
    </message>
    <message>
        <source>the image&apos;s width or height is missing.</source>
        <translation>Breite oder Höhe des Bilds fehlt.</translation>
    </message>
    <message>
        <source>the record holds no image.</source>
        <translation>der Datensatz enthält kein Bild.</translation>
    </message>
</context>
<context>
    <name>RecordNames</name>
    <message>
        <source>Transaction information</source>
        <translation>Transaktionsdaten</translation>
    </message>
    <message>
        <source>Descriptive text</source>
        <translation>Beschreibender Text</translation>
    </message>
    <message>
        <source>Fingerprint image, low resolution</source>
        <translation>Fingerabdruckbild, niedrige Auflösung</translation>
    </message>
    <message>
        <source>Fingerprint image, 500 ppi</source>
        <translation>Fingerabdruckbild, 500 ppi</translation>
    </message>
    <message>
        <source>Fingerprint image, two-level, low resolution</source>
        <translation>Fingerabdruckbild, binär, niedrige Auflösung</translation>
    </message>
    <message>
        <source>Fingerprint image, two-level</source>
        <translation>Fingerabdruckbild, binär</translation>
    </message>
    <message>
        <source>User-defined image</source>
        <translation>Benutzerdefiniertes Bild</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minuzien</translation>
    </message>
    <message>
        <source>Face or body photograph</source>
        <translation>Gesichts- oder Körperfoto</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Dental record</source>
        <translation>Zahnstatus</translation>
    </message>
    <message>
        <source>Mark image</source>
        <translation>Spurenbild</translation>
    </message>
    <message>
        <source>Fingerprint image</source>
        <translation>Fingerabdruckbild</translation>
    </message>
    <message>
        <source>Palm image</source>
        <translation>Handflächenbild</translation>
    </message>
    <message>
        <source>Test image</source>
        <translation>Testbild</translation>
    </message>
    <message>
        <source>Iris image</source>
        <translation>Irisbild</translation>
    </message>
    <message>
        <source>DNA</source>
        <translation>DNA</translation>
    </message>
    <message>
        <source>Sole image</source>
        <translation>Fußsohlenbild</translation>
    </message>
    <message>
        <source>Source representation</source>
        <translation>Quelldarstellung</translation>
    </message>
    <message>
        <source>Associated context</source>
        <translation>Zugehöriger Kontext</translation>
    </message>
    <message>
        <source>Non-photographic image</source>
        <translation>Nichtfotografisches Bild</translation>
    </message>
    <message>
        <source>Information assurance</source>
        <translation>Informationssicherung</translation>
    </message>
    <message>
        <source>CBEFF biometric data</source>
        <translation>Biometrische CBEFF-Daten</translation>
    </message>
    <message>
        <source>Record length</source>
        <translation>Datensatzlänge</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Records in the file</source>
        <translation>Datensätze in der Datei</translation>
    </message>
    <message>
        <source>Type of transaction</source>
        <translation>Transaktionsart</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Destination agency</source>
        <translation>Empfangende Dienststelle</translation>
    </message>
    <message>
        <source>Originating agency</source>
        <translation>Absendende Dienststelle</translation>
    </message>
    <message>
        <source>Transaction control number</source>
        <translation>Transaktionskontrollnummer</translation>
    </message>
    <message>
        <source>Transaction control reference</source>
        <translation>Transaktionskontrollreferenz</translation>
    </message>
    <message>
        <source>Scanning resolution, pixels per mm</source>
        <translation>Scanauflösung, Pixel je mm</translation>
    </message>
    <message>
        <source>Transmitting resolution, pixels per mm</source>
        <translation>Übertragungsauflösung, Pixel je mm</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Time in UTC</source>
        <translation>Zeit in UTC</translation>
    </message>
    <message>
        <source>Character encoding</source>
        <translation>Zeichencodierung</translation>
    </message>
    <message>
        <source>Application profiles</source>
        <translation>Anwendungsprofile</translation>
    </message>
    <message>
        <source>Agency names</source>
        <translation>Namen der Dienststellen</translation>
    </message>
    <message>
        <source>Designation</source>
        <translation>Kennzeichnung</translation>
    </message>
    <message>
        <source>Case number</source>
        <translation>Aktenzeichen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>Aliasnamen</translation>
    </message>
    <message>
        <source>Place of birth</source>
        <translation>Geburtsort</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Geburtsdatum</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Date printed</source>
        <translation>Datum der Abnahme</translation>
    </message>
    <message>
        <source>Missing fingers</source>
        <translation>Fehlende Finger</translation>
    </message>
    <message>
        <source>Impression type</source>
        <translation>Abdruckart</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Scanned at native resolution</source>
        <translation>In nativer Auflösung gescannt</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Unterzeichner</translation>
    </message>
    <message>
        <source>Representation</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Minutiae format</source>
        <translation>Minuzienformat</translation>
    </message>
    <message>
        <source>Originating system</source>
        <translation>Ursprungssystem</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Grundmuster</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Zentren</translation>
    </message>
    <message>
        <source>Deltas</source>
        <translation>Deltas</translation>
    </message>
    <message>
        <source>Number of minutiae</source>
        <translation>Anzahl der Minuzien</translation>
    </message>
    <message>
        <source>Has ridge counts</source>
        <translation>Mit Leistenzahlen</translation>
    </message>
    <message>
        <source>Minutiae and ridge counts</source>
        <translation>Minuzien und Leistenzahlen</translation>
    </message>
    <message>
        <source>CBEFF information</source>
        <translation>CBEFF-Angaben</translation>
    </message>
    <message>
        <source>Capture equipment</source>
        <translation>Aufnahmegerät</translation>
    </message>
    <message>
        <source>Scale units</source>
        <translation>Maßeinheit</translation>
    </message>
    <message>
        <source>Horizontal resolution</source>
        <translation>Horizontale Auflösung</translation>
    </message>
    <message>
        <source>Vertical resolution</source>
        <translation>Vertikale Auflösung</translation>
    </message>
    <message>
        <source>Finger view</source>
        <translation>Fingeransicht</translation>
    </message>
    <message>
        <source>Finger quality</source>
        <translation>Fingerqualität</translation>
    </message>
    <message>
        <source>Ridge counts</source>
        <translation>Leistenzahlen</translation>
    </message>
    <message>
        <source>Region of interest</source>
        <translation>Relevanter Bereich</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Tonal reversal</source>
        <translation>Tonwertumkehr</translation>
    </message>
    <message>
        <source>Possible lateral reversal</source>
        <translation>Möglicherweise seitenverkehrt</translation>
    </message>
    <message>
        <source>Method of feature detection</source>
        <translation>Verfahren der Merkmalserkennung</translation>
    </message>
    <message>
        <source>Examiner&apos;s assessment</source>
        <translation>Bewertung des Gutachters</translation>
    </message>
    <message>
        <source>Ridge paths</source>
        <translation>Leistenverläufe</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>Bildart</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>Farbraum</translation>
    </message>
    <message>
        <source>Acquisition profile</source>
        <translation>Aufnahmeprofil</translation>
    </message>
    <message>
        <source>Finger segments</source>
        <translation>Fingersegmente</translation>
    </message>
    <message>
        <source>NIST quality</source>
        <translation>NIST-Qualität</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Source agency</source>
        <translation>Ursprungsdienststelle</translation>
    </message>
    <message>
        <source>Bits per pixel</source>
        <translation>Bit je Pixel</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Unknown record</source>
        <translation>Unbekannter Datensatz</translation>
    </message>
    <message>
        <source>record %1 (Type %2)</source>
        <translation>Datensatz %1 (Typ %2)</translation>
    </message>
</context>
<context>
    <name>RemoveCommand</name>
    <message>
        <source>Erase a subject, a sample or a mark from a case, for good</source>
        <translation>Eine Person, eine Aufnahme oder eine Spur endgültig aus einem Fall löschen</translation>
    </message>
    <message>
        <source>With all their samples and details</source>
        <translation>Mit all ihren Aufnahmen und Angaben</translation>
    </message>
    <message>
        <source>By its number in `list`</source>
        <translation>Nach ihrer Nummer in `list`</translation>
    </message>
    <message>
        <source>By its ID in `list --marks`</source>
        <translation>Nach ihrer ID in `list --marks`</translation>
    </message>
    <message>
        <source>give the --subject, --sample or --mark to remove</source>
        <translation>geben Sie mit --subject, --sample oder --mark an, was entfernt werden soll</translation>
    </message>
    <message>
        <source>Samples removed: %1</source>
        <translation>Entfernte Aufnahmen: %1</translation>
    </message>
</context>
<context>
    <name>ReportCommand</name>
    <message>
        <source>Write the report of one investigation</source>
        <translation>Den Bericht zu einem Vorgang ausgeben</translation>
    </message>
</context>
<context>
    <name>SearchCommand</name>
    <message>
        <source>Rank a case&apos;s subjects for each query, and save the search</source>
        <translation>Die Personen eines Falls für jede Anfrage in eine Rangfolge bringen und die Suche speichern</translation>
    </message>
    <message>
        <source>Each is one query</source>
        <translation>Jede ist eine Anfrage</translation>
    </message>
    <message>
        <source>Files with their position, ppi and query</source>
        <translation>Dateien mit Position, ppi und Anfrage</translation>
    </message>
    <message>
        <source>Marks (M1) or samples (12) that the case holds</source>
        <translation>Spuren (M1) oder Aufnahmen (12) aus dem Fall</translation>
    </message>
    <message>
        <source>Whose minutiae a stored mark is searched by (both)</source>
        <translation>Mit wessen Minuzien eine gespeicherte Spur gesucht wird (both)</translation>
    </message>
    <message>
        <source>Degrees that a stored mark may be from upright (180)</source>
        <translation>Um wie viel Grad eine gespeicherte Spur von der Senkrechten abweichen darf (180)</translation>
    </message>
    <message>
        <source>How many candidates to list (20)</source>
        <translation>Wie viele Kandidaten aufgelistet werden (20)</translation>
    </message>
    <message>
        <source>Which fingers or eyes to search; unknown is all fingers</source>
        <translation>Welche Finger oder Augen durchsucht werden; unknown steht für alle Finger</translation>
    </message>
    <message>
        <source>Only this page or record of each file</source>
        <translation>Nur diese Seite oder diesen Datensatz jeder Datei</translation>
    </message>
    <message>
        <source>The prints are crime-scene marks</source>
        <translation>Die Abdrücke sind Tatortspuren</translation>
    </message>
    <message>
        <source>Search each print flipped left to right as well</source>
        <translation>Jeden Abdruck auch seitenverkehrt suchen</translation>
    </message>
    <message>
        <source>What picks the prints to compare (auto); none compares them all</source>
        <translation>Vorauswahl der zu vergleichenden Abdrücke (auto); none vergleicht alle</translation>
    </message>
    <message>
        <source>The most of the gallery that the index may pass on</source>
        <translation>Der größte Anteil des Bestands, den der Index weitergeben darf</translation>
    </message>
    <message>
        <source>Each FILE and stored sample is the same person&apos;s: one query</source>
        <translation>Alle Angaben FILE und gespeicherten Aufnahmen gehören zu einer Person: eine Anfrage</translation>
    </message>
    <message>
        <source>Search the investigation&apos;s elimination-only subjects instead of those on file</source>
        <translation>Die Berechtigtenabdrücke des Vorgangs statt des Bestands durchsuchen</translation>
    </message>
    <message>
        <source>give files to search, a --manifest, or a --stored mark</source>
        <translation>geben Sie Dateien zum Suchen, --manifest oder mit --stored eine Spur an</translation>
    </message>
    <message>
        <source>a --stored print keeps its --ppi, --part and --raw; to change them, search its file</source>
        <translation>ein Abdruck aus --stored behält --ppi, --part und --raw; um sie zu ändern, suchen Sie mit seiner Datei</translation>
    </message>
    <message>
        <source>--penetration needs an index, and --index none and --elimination use none</source>
        <translation>--penetration braucht einen Index, und --index none und --elimination verwenden keinen</translation>
    </message>
    <message>
        <source>Not searched: %1</source>
        <translation>Nicht gesucht: %1</translation>
    </message>
</context>
<context>
    <name>SearchesCommand</name>
    <message>
        <source>List the saved searches, or show one as it came out</source>
        <translation>Die gespeicherten Suchen auflisten oder eine so zeigen, wie sie ausfiel</translation>
    </message>
    <message>
        <source>The search to show</source>
        <translation>Die zu zeigende Suche</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Rang 1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>Sparse</name>
    <message>
        <source>the dictionary is damaged or cut short; take another copy of it</source>
        <translation>das Wörterbuch ist beschädigt oder unvollständig; nehmen Sie eine andere Kopie davon</translation>
    </message>
    <message>
        <source>this is not a Whorl dictionary</source>
        <translation>das ist kein Whorl-Wörterbuch</translation>
    </message>
    <message>
        <source>a newer Whorl made this dictionary (format %1); open it with that release</source>
        <translation>ein neueres Whorl hat dieses Wörterbuch erstellt (Format %1); öffnen Sie es mit jener Version</translation>
    </message>
    <message>
        <source>dictionary %1 is not for sparse-classic</source>
        <translation>Wörterbuch %1 ist nicht für sparse-classic</translation>
    </message>
    <message>
        <source>dictionary %1 is only for sparse-classic</source>
        <translation>Wörterbuch %1 ist nur für sparse-classic</translation>
    </message>
    <message>
        <source>the case&apos;s dictionary %1</source>
        <translation>Wörterbuch %1 des Falls</translation>
    </message>
    <message>
        <source>it was coded with dictionary %1, and cannot be decoded with %2; put that dictionary&apos;s file in the same folder, add it to the case, or name it (--dictionary)</source>
        <translation>das Bild wurde mit Wörterbuch %1 codiert und lässt sich mit %2 nicht decodieren; legen Sie die Datei jenes Wörterbuchs in denselben Ordner, fügen Sie es dem Fall hinzu oder geben Sie es an (--dictionary)</translation>
    </message>
    <message>
        <source>the sparse image is damaged: its coded data does not fit its size and dictionary</source>
        <translation>das Sparse-Bild ist beschädigt: seine codierten Daten passen nicht zu Größe und Wörterbuch</translation>
    </message>
    <message>
        <source>this is not a sparse image</source>
        <translation>das ist kein Sparse-Bild</translation>
    </message>
    <message>
        <source>the sparse image is damaged or cut short: it no longer has its checksum</source>
        <translation>das Sparse-Bild ist beschädigt oder unvollständig: seine Prüfsumme stimmt nicht mehr</translation>
    </message>
    <message>
        <source>a newer Whorl made this sparse image (format %1); open it with that release</source>
        <translation>ein neueres Whorl hat dieses Sparse-Bild erstellt (Format %1); öffnen Sie es mit jener Version</translation>
    </message>
    <message>
        <source>the image has no pixel at %1, %2</source>
        <translation>das Bild hat bei %1, %2 kein Pixel</translation>
    </message>
    <message>
        <source>dictionary %1 is for the other sparse codec</source>
        <translation>Wörterbuch %1 ist für den anderen Sparse-Codec</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1: cannot be created (%2)</source>
        <translation>%1: lässt sich nicht anlegen (%2)</translation>
    </message>
    <message>
        <source>%1: already exists; choose another name</source>
        <translation>%1: existiert bereits; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1: there is no such case; check the name, or enrol a print to start one</source>
        <translation>%1: diesen Fall gibt es nicht; prüfen Sie den Namen oder erfassen Sie einen Abdruck, um ihn anzulegen</translation>
    </message>
    <message>
        <source>%1: this is a folder or a device, not a case</source>
        <translation>%1: das ist ein Ordner oder ein Gerät, kein Fall</translation>
    </message>
    <message>
        <source>this is not a Whorl case, and has been left as it is</source>
        <translation>das ist kein Whorl-Fall; die Datei blieb unverändert</translation>
    </message>
    <message>
        <source>a newer Whorl made this case (format %1, and this one reads up to %2); it has been left as it is, so open it with that release</source>
        <translation>ein neueres Whorl hat diesen Fall erstellt (Format %1; dieses liest bis %2); er blieb unverändert, öffnen Sie ihn mit jener Version</translation>
    </message>
    <message>
        <source>the file is empty, not a Whorl case</source>
        <translation>die Datei ist leer und kein Whorl-Fall</translation>
    </message>
    <message>
        <source>the case or its folder is read-only; make it writable, or work on a copy</source>
        <translation>der Fall oder sein Ordner ist schreibgeschützt; heben Sie den Schreibschutz auf oder arbeiten Sie mit einer Kopie</translation>
    </message>
    <message>
        <source>the case is damaged (%1); restore it from a backup</source>
        <translation>der Fall ist beschädigt (%1); stellen Sie ihn aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>a change was interrupted, and cannot be undone while the case is read-only; copy it and its -journal file to a writable folder</source>
        <translation>eine Änderung wurde unterbrochen und lässt sich nicht zurücknehmen, solange der Fall schreibgeschützt ist; kopieren Sie ihn samt seiner Datei mit der Endung -journal in einen beschreibbaren Ordner</translation>
    </message>
    <message>
        <source>the disk is full; what was saved before is intact, so free some space and try again</source>
        <translation>der Datenträger ist voll; zuvor Gespeichertes ist unversehrt; schaffen Sie Platz und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>the disk is full, over a quota or failing (%1); what was saved before is intact, so check the disk and try again</source>
        <translation>der Datenträger ist voll, über dem Kontingent oder defekt (%1); zuvor Gespeichertes ist unversehrt; prüfen Sie den Datenträger und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>another program has kept the case busy for ten minutes; try again when it is done</source>
        <translation>ein anderes Programm belegt den Fall seit zehn Minuten; versuchen Sie es erneut, wenn es fertig ist</translation>
    </message>
    <message>
        <source>the case or its journal cannot be opened (%1); check its permissions and its disk</source>
        <translation>der Fall oder sein Journal lässt sich nicht öffnen (%1); prüfen Sie die Zugriffsrechte und den Datenträger</translation>
    </message>
    <message>
        <source>dictionary %1 has been altered or removed</source>
        <translation>Wörterbuch %1 wurde verändert oder entfernt</translation>
    </message>
    <message>
        <source>it has no dictionary %1</source>
        <translation>der Fall hat kein Wörterbuch %1</translation>
    </message>
    <message>
        <source>dictionary %1 has no audit entry</source>
        <translation>Wörterbuch %1 hat keinen Protokolleintrag</translation>
    </message>
    <message>
        <source>%1: a case of that name has an unfinished change; choose another name</source>
        <translation>%1: ein Fall dieses Namens hat eine unvollendete Änderung; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the setting &quot;%1&quot; is not as the audit trail has it</source>
        <translation>die Einstellung „%1“ weicht vom Protokoll ab</translation>
    </message>
    <message>
        <source>investigation &quot;%1&quot; is not as the audit trail has it</source>
        <translation>Vorgang „%1“ weicht vom Protokoll ab</translation>
    </message>
    <message>
        <source>investigation &quot;%1&quot; has gone without an audit entry</source>
        <translation>Vorgang „%1“ ist ohne Protokolleintrag verschwunden</translation>
    </message>
    <message>
        <source>saved search %1 has lost paired minutiae without a removal</source>
        <translation>der gespeicherten Suche %1 fehlen Minuzienpaare, ohne dass etwas entfernt wurde</translation>
    </message>
    <message>
        <source>sample %1 is not a mark</source>
        <translation>Aufnahme %1 ist keine Spur</translation>
    </message>
    <message>
        <source>there is no investigation %1</source>
        <translation>es gibt keinen Vorgang %1</translation>
    </message>
    <message>
        <source>there is no record %1; it may have been removed</source>
        <translation>es gibt keinen Datensatz %1; er wurde womöglich entfernt</translation>
    </message>
    <message>
        <source>examination record %1 (%2) is not as the audit trail has it</source>
        <translation>Untersuchungsdatensatz %1 (%2) weicht vom Protokoll ab</translation>
    </message>
    <message>
        <source>examination record %1 has gone without an audit entry</source>
        <translation>Untersuchungsdatensatz %1 ist ohne Protokolleintrag verschwunden</translation>
    </message>
    <message>
        <source>there is no hit %1; check the number against the inbox</source>
        <translation>es gibt keinen Treffer %1; prüfen Sie die Nummer im Treffereingang</translation>
    </message>
    <message>
        <source>inbox hit %1 is not as the audit trail has it</source>
        <translation>Treffer %1 im Treffereingang weicht vom Protokoll ab</translation>
    </message>
    <message>
        <source>inbox hit %1 has gone without an audit entry</source>
        <translation>Treffer %1 ist ohne Protokolleintrag aus dem Treffereingang verschwunden</translation>
    </message>
    <message>
        <source>saved search %1 has been altered or removed</source>
        <translation>die gespeicherte Suche %1 wurde verändert oder entfernt</translation>
    </message>
    <message>
        <source>audit entry %1 has lost its details without a removal</source>
        <translation>dem Protokolleintrag %1 fehlen seine Angaben, ohne dass etwas entfernt wurde</translation>
    </message>
    <message>
        <source>there is a saved search without an audit entry</source>
        <translation>es gibt eine gespeicherte Suche ohne Protokolleintrag</translation>
    </message>
    <message>
        <source>the merged subjects are not as the audit trail has them</source>
        <translation>die zusammengeführten Personen weichen vom Protokoll ab</translation>
    </message>
    <message>
        <source>the details of subject &quot;%1&quot; have been altered</source>
        <translation>die Angaben zu Person „%1“ wurden verändert</translation>
    </message>
    <message>
        <source>sample %1 (%2) is not as the audit trail has it</source>
        <translation>Aufnahme %1 (%2) weicht vom Protokoll ab</translation>
    </message>
    <message>
        <source>sample %1 has gone without an audit entry</source>
        <translation>Aufnahme %1 ist ohne Protokolleintrag verschwunden</translation>
    </message>
    <message>
        <source>generated samples have gone without an audit entry</source>
        <translation>synthetische Aufnahmen sind ohne Protokolleintrag verschwunden</translation>
    </message>
    <message>
        <source>the file&apos;s structure is damaged: %1</source>
        <translation>die Struktur der Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>table %1 refers to rows that are missing from %2</source>
        <translation>Tabelle %1 verweist auf Zeilen, die in %2 fehlen</translation>
    </message>
    <message>
        <source>audit entry %1 is missing</source>
        <translation>Protokolleintrag %1 fehlt</translation>
    </message>
    <message>
        <source>audit entry %1 has been altered or moved</source>
        <translation>Protokolleintrag %1 wurde verändert oder verschoben</translation>
    </message>
    <message>
        <source>audit entries after %1 are missing</source>
        <translation>die Protokolleinträge nach %1 fehlen</translation>
    </message>
    <message>
        <source>there is no investigation &quot;%1&quot;; check its ID</source>
        <translation>es gibt keinen Vorgang „%1“; prüfen Sie die ID</translation>
    </message>
    <message>
        <source>the outline of sample %1 cannot be read</source>
        <translation>der Umriss von Aufnahme %1 lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>the outline of the iris in sample %1 is not as the audit trail has it</source>
        <translation>der Irisumriss in Aufnahme %1 weicht vom Protokoll ab</translation>
    </message>
    <message>
        <source>that sample has been removed</source>
        <translation>diese Aufnahme wurde entfernt</translation>
    </message>
    <message>
        <source>original %1 no longer has its SHA-256</source>
        <translation>der SHA-256 von Original %1 stimmt nicht mehr</translation>
    </message>
    <message>
        <source>there is no sample %1; it may have been removed</source>
        <translation>es gibt keine Aufnahme %1; sie wurde womöglich entfernt</translation>
    </message>
    <message>
        <source>there is no mark &quot;%1&quot;; check the ID against the list</source>
        <translation>es gibt keine Spur „%1“; prüfen Sie die ID anhand der Liste</translation>
    </message>
    <message>
        <source>part of search %1 is missing</source>
        <translation>ein Teil von Suche %1 fehlt</translation>
    </message>
    <message>
        <source>there is no search %1; check the number against the list</source>
        <translation>es gibt keine Suche %1; prüfen Sie die Nummer anhand der Liste</translation>
    </message>
    <message>
        <source>search %1 is withheld until its mark has been verified blind</source>
        <translation>Suche %1 bleibt verborgen, bis ihre Spur blind verifiziert ist</translation>
    </message>
    <message>
        <source>the paired minutiae of a saved search are damaged</source>
        <translation>die Minuzienpaare einer gespeicherten Suche sind beschädigt</translation>
    </message>
    <message>
        <source>there is no study %1</source>
        <translation>es gibt keine Studie %1</translation>
    </message>
    <message>
        <source>study %1 is not as the audit trail has it</source>
        <translation>Studie %1 weicht vom Protokoll ab</translation>
    </message>
    <message>
        <source>that subject has been removed</source>
        <translation>diese Person wurde entfernt</translation>
    </message>
    <message>
        <source>there is no subject &quot;%1&quot;; check the ID against the list</source>
        <translation>es gibt keine Person „%1“; prüfen Sie die ID anhand der Liste</translation>
    </message>
</context>
<context>
    <name>StudyFigures</name>
    <message>
        <source>Compression study %1</source>
        <translation>Kompressionsstudie %1</translation>
    </message>
    <message>
        <source>Compression study</source>
        <translation>Kompressionsstudie</translation>
    </message>
    <message>
        <source>Images: %L1. Measured by Whorl %2 at %3. Each file has at most pixels ÷ ratio bytes.</source>
        <translation>Bilder: %L1. Gemessen mit Whorl %2, Stand %3. Jede Datei hat höchstens Pixel ÷ Faktor Bytes.</translation>
    </message>
    <message>
        <source>Already compressed with loss, and so left out of every mean: %L1.</source>
        <translation>Schon verlustbehaftet komprimiert und daher in keinem Mittelwert: %L1.</translation>
    </message>
    <message>
        <source>Could not be used: %L1.</source>
        <translation>Nicht verwendbar: %L1.</translation>
    </message>
    <message>
        <source>Removed from the case since, and from these figures: %L1.</source>
        <translation>Inzwischen aus dem Fall und aus diesen Zahlen entfernt: %L1.</translation>
    </message>
    <message>
        <source>Sparse images are learned reconstructions, by the dictionary %1.</source>
        <translation>Sparse-Bilder sind gelernte Rekonstruktionen mit dem Wörterbuch %1.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Mittelwerte</translation>
    </message>
    <message>
        <source>At each ratio, over the images that every codec could fit. Times are for one thread.</source>
        <translation>Je Faktor über die Bilder, die jeder Codec in der Größe unterbrachte. Die Zeiten gelten für einen Thread.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Bytes for WSQ&apos;s PSNR</source>
        <translation>Bytes für das PSNR von WSQ</translation>
    </message>
    <message>
        <source>As a share of WSQ&apos;s bytes, read off the mean curves. Blank where a codec&apos;s curve does not reach: study more ratios.</source>
        <translation>Als Anteil der Bytes von WSQ, an den mittleren Kurven abgelesen. Leer, wo die Kurve eines Codecs nicht hinreicht: Nehmen Sie mehr Faktoren in die Studie auf.</translation>
    </message>
    <message>
        <source>WSQ&apos;s ratio</source>
        <translation>Faktor von WSQ</translation>
    </message>
    <message>
        <source>PSNR, dB</source>
        <translation>PSNR, dB</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Every image</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Already lossy</source>
        <translation>Schon verlustbehaftet</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Means, with bands over the middle 80% of the images.</source>
        <translation>Mittelwerte, mit Bändern über die mittleren 80 % der Bilder.</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>Kompressionsfaktor</translation>
    </message>
    <message>
        <source>PSNR less WSQ&apos;s, dB</source>
        <translation>PSNR abzüglich WSQ, dB</translation>
    </message>
    <message>
        <source>PSNR above WSQ&apos;s</source>
        <translation>PSNR über dem von WSQ</translation>
    </message>
    <message>
        <source>Change in the spectrum at %L1:1</source>
        <translation>Änderung des Spektrums bei %L1:1</translation>
    </message>
</context>
<context>
    <name>SubjectCommand</name>
    <message>
        <source>Show or change a subject&apos;s details and missing fingers</source>
        <translation>Die Angaben und fehlenden Finger einer Person zeigen oder ändern</translation>
    </message>
    <message>
        <source>The subject</source>
        <translation>Die Person</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Aufnahmen</translation>
    </message>
</context>
<context>
    <name>SubjectSheet</name>
    <message>
        <source>Generated by Whorl: not the prints of a person</source>
        <translation>Von Whorl synthetisch erzeugt: keine Abdrücke einer Person</translation>
    </message>
    <message>
        <source>For elimination only</source>
        <translation>Nur zum Berechtigtenabgleich</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Abgenommen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>(further details are in the case)</source>
        <translation>(weitere Angaben stehen im Fall)</translation>
    </message>
    <message>
        <source>Print at actual size: this ruler is then 100 mm long.</source>
        <translation>In tatsächlicher Größe drucken: Dieses Lineal ist dann 100 mm lang.</translation>
    </message>
    <message>
        <source>* Larger than its block, and shown whole on a further page.</source>
        <translation>* Größer als sein Feld; auf einer weiteren Seite vollständig gezeigt.</translation>
    </message>
</context>
<context>
    <name>TrainDictionaryCommand</name>
    <message>
        <source>Build or update a dictionary for the sparse codecs, from a lab&apos;s own prints</source>
        <translation>Ein Wörterbuch für die Sparse-Codecs aus laboreigenen Abdrücken erstellen oder aktualisieren</translation>
    </message>
    <message>
        <source>The dictionary to write; end it in .whorldict</source>
        <translation>Das zu schreibende Wörterbuch, mit der Endung .whorldict</translation>
    </message>
    <message>
        <source>Images, ANSI/NIST files, or folders of them</source>
        <translation>Bilder, ANSI/NIST-Dateien oder Ordner damit</translation>
    </message>
    <message>
        <source>What to call it; by default, as its file</source>
        <translation>Sein Name; standardmäßig der seiner Datei</translation>
    </message>
    <message>
        <source>Start from this dictionary, or from &quot;shipped&quot;, and add the patches that it codes badly</source>
        <translation>Von diesem Wörterbuch oder von „shipped“ ausgehen und die Patches hinzufügen, die es schlecht codiert</translation>
    </message>
    <message>
        <source>How the atoms are made; ksvd by default</source>
        <translation>Wie die Atome entstehen; standardmäßig ksvd</translation>
    </message>
    <message>
        <source>Pixels a side; 12 by default</source>
        <translation>Seitenlänge in Pixeln; standardmäßig 12</translation>
    </message>
    <message>
        <source>How many; 4096 by default</source>
        <translation>Wie viele; standardmäßig 4096</translation>
    </message>
    <message>
        <source>The most to train on, or to add; 27000 by default</source>
        <translation>Höchstzahl zum Trainieren oder Hinzufügen; standardmäßig 27000</translation>
    </message>
    <message>
        <source>Of K-SVD; 20 by default</source>
        <translation>Von K-SVD; standardmäßig 20</translation>
    </message>
    <message>
        <source>Another seed picks other patches</source>
        <translation>Ein anderer Startwert wählt andere Patches</translation>
    </message>
    <message>
        <source>Keep it in this case too</source>
        <translation>Auch in dieser Falldatei ablegen</translation>
    </message>
    <message>
        <source>Write a picture of its atoms to this PNG file</source>
        <translation>Ein Bild seiner Atome in diese PNG-Datei schreiben</translation>
    </message>
</context>
<context>
    <name>TransactionReader</name>
    <message>
        <source>not an ANSI/NIST-ITL file in the traditional encoding.</source>
        <translation>keine ANSI/NIST-ITL-Datei in der traditionellen Codierung.</translation>
    </message>
    <message>
        <source>the file goes on after the last record that field 1.003 lists</source>
        <translation>die Datei geht nach dem letzten in Feld 1.003 aufgeführten Datensatz weiter</translation>
    </message>
    <message>
        <source>the file is cut short before this record, which field 1.003 lists</source>
        <translation>die Datei bricht vor diesem Datensatz ab, den Feld 1.003 aufführt</translation>
    </message>
    <message>
        <source>field 1.003, the list of records, is missing.</source>
        <translation>Feld 1.003, die Liste der Datensätze, fehlt.</translation>
    </message>
    <message>
        <source>field 1.003 lists more than %L1 records.</source>
        <translation>Feld 1.003 führt mehr als %L1 Datensätze auf.</translation>
    </message>
    <message>
        <source>field 1.003 lists &quot;%1&quot;, which is not a record type.</source>
        <translation>Feld 1.003 führt „%1“ auf, was kein Datensatztyp ist.</translation>
    </message>
    <message>
        <source>the record&apos;s length of %1 bytes is too small</source>
        <translation>die Datensatzlänge von %1 Bytes ist zu klein</translation>
    </message>
    <message>
        <source>the file is cut short: the record should have %L1 bytes, and %L2 are left</source>
        <translation>die Datei ist unvollständig: der Datensatz müsste %L1 Bytes haben, übrig sind %L2</translation>
    </message>
    <message>
        <source>the record does not begin with field %1</source>
        <translation>der Datensatz beginnt nicht mit Feld %1</translation>
    </message>
    <message>
        <source>field %1 holds no length</source>
        <translation>Feld %1 enthält keine Länge</translation>
    </message>
    <message>
        <source>the record does not end where field %1 says</source>
        <translation>der Datensatz endet nicht dort, wo Feld %1 es angibt</translation>
    </message>
    <message>
        <source>no field tag where one should follow field %1</source>
        <translation>nach Feld %1 fehlt die erwartete Feldkennung</translation>
    </message>
    <message>
        <source>field %1 takes the file past the limit of %2 MB of text or %L3 items</source>
        <translation>mit Feld %1 überschreitet die Datei die Grenze von %2 MB Text oder %L3 Elementen</translation>
    </message>
    <message>
        <source>more than %L1 fields</source>
        <translation>mehr als %L1 Felder</translation>
    </message>
    <message>
        <source>field %1 ends the record before its stated length</source>
        <translation>Feld %1 beendet den Datensatz vor seiner angegebenen Länge</translation>
    </message>
</context>
<context>
    <name>TransactionWriter</name>
    <message>
        <source>field %1 is incomplete.</source>
        <translation>Feld %1 ist unvollständig.</translation>
    </message>
    <message>
        <source>field %1 holds a separator.</source>
        <translation>Feld %1 enthält ein Trennzeichen.</translation>
    </message>
    <message>
        <source>a transaction begins with a Type-1 record, and has at most %L1.</source>
        <translation>eine Transaktion beginnt mit einem Typ-1-Datensatz und hat höchstens %L1 Datensätze.</translation>
    </message>
</context>
<context>
    <name>TrueSizeCommand</name>
    <message>
        <source>Write marks and known prints at life size (1:1), for printing</source>
        <translation>Spuren und Vergleichsabdrücke in Originalgröße (1:1) zum Drucken ausgeben</translation>
    </message>
    <message>
        <source>Marks to show</source>
        <translation>Zu zeigende Spuren</translation>
    </message>
    <message>
        <source>Show all this person&apos;s fingers and palms</source>
        <translation>Alle Finger und Handflächen dieser Person zeigen</translation>
    </message>
    <message>
        <source>Show one print, by its number in `list`</source>
        <translation>Einen Abdruck zeigen, nach seiner Nummer in `list`</translation>
    </message>
    <message>
        <source>give a --mark, --subject or --sample</source>
        <translation>geben Sie --mark, --subject oder --sample an</translation>
    </message>
</context>
<context>
    <name>TypedDate</name>
    <message>
        <source>the date &quot;%1&quot; could be %2 or %3; write it as one of those</source>
        <translation>das Datum „%1“ könnte %2 oder %3 sein; schreiben Sie es in einer dieser Formen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date; write it as 2024-03-31</source>
        <translation>„%1“ ist kein Datum; schreiben Sie es wie 2024-03-31</translation>
    </message>
</context>
<context>
    <name>UnpackCommand</name>
    <message>
        <source>Write an ANSI/NIST file&apos;s images as PNG and its fields as JSON</source>
        <translation>Die Bilder einer ANSI/NIST-Datei als PNG und ihre Felder als JSON schreiben</translation>
    </message>
    <message>
        <source>The ANSI/NIST file</source>
        <translation>Die ANSI/NIST-Datei</translation>
    </message>
    <message>
        <source>The folder to write to; it is made if need be</source>
        <translation>Der Zielordner; er wird bei Bedarf angelegt</translation>
    </message>
</context>
<context>
    <name>Unpacker</name>
    <message>
        <source>%1: it has another file&apos;s images, such as %2, which would pass for this one&apos;s. Choose another folder.</source>
        <translation>%1: der Ordner enthält Bilder einer anderen Datei, etwa %2, die man dieser zuschreiben würde. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made.</source>
        <translation>%1: der Ordner lässt sich nicht anlegen.</translation>
    </message>
</context>
<context>
    <name>UpdateCommand</name>
    <message>
        <source>Make old or damaged templates and indexes again</source>
        <translation>Alte oder beschädigte Templates und Indizes neu erstellen</translation>
    </message>
    <message>
        <source>The templates are up to date</source>
        <translation>Die Templates sind aktuell</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>Record a second examiner&apos;s decision on a conclusion, whether or not it agrees</source>
        <translation>Die Entscheidung eines Zweitgutachters zu einem Ergebnis festhalten, ob sie übereinstimmt oder nicht</translation>
    </message>
</context>
<context>
    <name>Workflows</name>
    <message>
        <source>Removed mark %1</source>
        <translation>Spur %1 entfernt</translation>
    </message>
    <message>
        <source>Removed sample %1 of %2</source>
        <translation>Aufnahme %1 von %2 entfernt</translation>
    </message>
    <message>
        <source>Removed the query print, sample %1</source>
        <translation>Anfrageabdruck entfernt, Aufnahme %1</translation>
    </message>
    <message>
        <source>Added sample %1, since removed</source>
        <translation>Aufnahme %1 hinzugefügt, inzwischen entfernt</translation>
    </message>
    <message>
        <source>Added %1 as mark %2</source>
        <translation>%1 als Spur %2 hinzugefügt</translation>
    </message>
    <message>
        <source>Kept %1 as a query print</source>
        <translation>%1 als Anfrageabdruck abgelegt</translation>
    </message>
    <message>
        <source>Enrolled %1 for %2 (%3)</source>
        <translation>%1 für %2 erfasst (%3)</translation>
    </message>
    <message>
        <source>subject no. %1</source>
        <translation>Person Nr. %1</translation>
    </message>
    <message>
        <source>Search %1: %2; compared: %3</source>
        <translation>Suche %1: %2; verglichen: %3</translation>
    </message>
    <message>
        <source>a print since removed</source>
        <translation>ein inzwischen entfernter Abdruck</translation>
    </message>
    <message>
        <source>Compression study %1; images: %2</source>
        <translation>Kompressionsstudie %1; Bilder: %2</translation>
    </message>
    <message>
        <source>Measured error rates; samples of the case: %1; other files: %2</source>
        <translation>Fehlerraten gemessen; Aufnahmen des Falls: %1; andere Dateien: %2</translation>
    </message>
    <message>
        <source>Created the case</source>
        <translation>Fall angelegt</translation>
    </message>
    <message>
        <source>Brought the case to format %1</source>
        <translation>Fall auf Format %1 gebracht</translation>
    </message>
    <message>
        <source>Set %1 to &quot;%2&quot;</source>
        <translation>%1 auf „%2“ gesetzt</translation>
    </message>
    <message>
        <source>Started investigation %1</source>
        <translation>Vorgang %1 angelegt</translation>
    </message>
    <message>
        <source>Generated samples %1 to %2</source>
        <translation>Aufnahmen %1 bis %2 synthetisch erzeugt</translation>
    </message>
    <message>
        <source>Changed the details of %1</source>
        <translation>Angaben zu %1 geändert</translation>
    </message>
    <message>
        <source>Changed the missing fingers of %1</source>
        <translation>Fehlende Finger von %1 geändert</translation>
    </message>
    <message>
        <source>Moved sample %1 from subject no. %2 to %3</source>
        <translation>Aufnahme %1 von Person Nr. %2 zu %3 verschoben</translation>
    </message>
    <message>
        <source>Merged %1 into %2</source>
        <translation>%1 mit %2 zusammengeführt</translation>
    </message>
    <message>
        <source>Accepted prints for %1 in spite of: %2</source>
        <translation>Abdrücke für %1 angenommen, trotz: %2</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>Exportiert: %1 in %2</translation>
    </message>
    <message>
        <source>a mark</source>
        <translation>eine Spur</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>Index built: %1</source>
        <translation>Index aufgebaut: %1</translation>
    </message>
    <message>
        <source>Index removed: %1</source>
        <translation>Index entfernt: %1</translation>
    </message>
    <message>
        <source>Kept dictionary %1</source>
        <translation>Wörterbuch %1 abgelegt</translation>
    </message>
    <message>
        <source>Templates rebuilt as version %2: %1</source>
        <translation>Templates als Version %2 neu erstellt: %1</translation>
    </message>
    <message>
        <source>Irises encoded as version %2: %1</source>
        <translation>Iriden als Version %2 codiert: %1</translation>
    </message>
    <message>
        <source>Placed the outline of the iris in %1 by hand</source>
        <translation>Irisumriss für %1 von Hand gesetzt</translation>
    </message>
    <message>
        <source>Went back to the automatic outline of the iris in %1</source>
        <translation>Irisumriss für %1 auf den automatischen zurückgesetzt</translation>
    </message>
    <message>
        <source>a sample since removed</source>
        <translation>eine inzwischen entfernte Aufnahme</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>there is not enough memory for it</source>
        <translation>dafür reicht der Arbeitsspeicher nicht</translation>
    </message>
    <message>
        <source>no card can be found on any of its pages</source>
        <translation>auf keiner Seite ist ein Blatt zu finden</translation>
    </message>
    <message>
        <source>it has no subject; give an ID</source>
        <translation>es ist keine Person angegeben; geben Sie eine ID an</translation>
    </message>
    <message>
        <source>this very scan is on file already, as subject &quot;%1&quot;; if that is wrong, move the card</source>
        <translation>genau dieser Scan ist bereits im Bestand, als Person „%1“; wenn das falsch ist, verschieben Sie das Blatt</translation>
    </message>
    <message>
        <source>Card %1, taken %2</source>
        <translation>Blatt %1, abgenommen am %2</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>a card is written as a PDF, whose name ends in .pdf</source>
        <translation>ein Blatt wird als PDF geschrieben, dessen Name auf .pdf endet</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; has no image of a known finger</source>
        <translation>von Person „%1“ gibt es kein Bild eines bekannten Fingers</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; has no card of that number</source>
        <translation>Person „%1“ hat kein Blatt mit dieser Nummer</translation>
    </message>
    <message>
        <source>at %1 ppi the page would be over %2 inches long; check its resolution</source>
        <translation>bei %1 ppi wäre die Seite über %2 Zoll lang; prüfen Sie die Auflösung</translation>
    </message>
    <message>
        <source>by these boxes the card is not found again; draw each along its printed lines</source>
        <translation>mit diesen Rahmen wird das Blatt nicht wiedergefunden; zeichnen Sie jeden entlang seiner gedruckten Linien</translation>
    </message>
    <message>
        <source>the folder holds no files</source>
        <translation>der Ordner enthält keine Dateien</translation>
    </message>
    <message>
        <source>block %1 %2</source>
        <translation>Feld %1 %2</translation>
    </message>
    <message>
        <source>Out of sequence: %1.</source>
        <translation>Falsche Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>Either the rolled thumbs (1 and 6) or the plain ones (11 and 12) are in each other&apos;s blocks. Look at the card, and say which.</source>
        <translation>Entweder die abgerollten Daumen (1 und 6) oder die flachen (11 und 12) stehen im Feld des jeweils anderen. Sehen Sie sich das Blatt an und geben Sie an, welche.</translation>
    </message>
    <message>
        <source>Clear, and yet unlike the plain impressions, which may be another person&apos;s: %1.</source>
        <translation>Gut lesbar, aber anders als die Gleichzeitigkeitsabdrücke, die von einer anderen Person stammen könnten: %1.</translation>
    </message>
    <message>
        <source>Too poor to verify against the plain impressions: %1.</source>
        <translation>Zu schlecht für die Prüfung anhand der Gleichzeitigkeitsabdrücke: %1.</translation>
    </message>
    <message>
        <source>Taken at %1 ppi as given, though the card&apos;s size says %2.</source>
        <translation>Wie angegeben mit %1 ppi übernommen, obwohl die Blattgröße %2 ergibt.</translation>
    </message>
    <message>
        <source>Tagged %1 ppi, but the card&apos;s size says %2, and that is used.</source>
        <translation>Die Datei nennt %1 ppi, aber die Blattgröße ergibt %2, und dieser Wert wird verwendet.</translation>
    </message>
    <message>
        <source>Scanned at %1 ppi, which is below the standard of 500.</source>
        <translation>Mit %1 ppi gescannt, also unter dem Standard von 500.</translation>
    </message>
    <message>
        <source>Scanned in pure black and white, which loses detail; the standard is grey.</source>
        <translation>In reinem Schwarzweiß gescannt, wobei Details verloren gehen; Standard sind Graustufen.</translation>
    </message>
    <message>
        <source>Only %1% of the lines of layout %2 were found; check the boxes.</source>
        <translation>Nur %1 % der Linien von Vordruck %2 wurden gefunden; prüfen Sie die Rahmen.</translation>
    </message>
    <message>
        <source>Cut off by the edge of the scan: %1.</source>
        <translation>Vom Rand des Scans abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>This person seems to be on file already, as &quot;%1&quot; (score %2).</source>
        <translation>Diese Person scheint bereits im Bestand zu sein, als „%1“ (Score %2).</translation>
    </message>
    <message>
        <source>Empty, and to be coded XX (amputated) or UP (unable to print): %1.</source>
        <translation>Leer und als XX (amputiert) oder UP (nicht abnehmbar) zu codieren: %1.</translation>
    </message>
    <message>
        <source>Poor quality, so a search may miss it: %1.</source>
        <translation>Schlechte Qualität, eine Suche kann den Abdruck also verfehlen: %1.</translation>
    </message>
    <message>
        <source>These are not the prints that subject &quot;%1&quot; has on file; check the ID.</source>
        <translation>Das sind nicht die Abdrücke, die für Person „%1“ im Bestand sind; prüfen Sie die ID.</translation>
    </message>
    <message>
        <source>Another person&apos;s ID</source>
        <translation>ID einer anderen Person</translation>
    </message>
    <message>
        <source>Out of sequence</source>
        <translation>Falsche Reihenfolge</translation>
    </message>
    <message>
        <source>Already on file</source>
        <translation>Bereits im Bestand</translation>
    </message>
    <message>
        <source>Empty block</source>
        <translation>Leeres Feld</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Doubtful resolution</source>
        <translation>Auflösung fraglich</translation>
    </message>
    <message>
        <source>Doubtful layout</source>
        <translation>Vordruck fraglich</translation>
    </message>
    <message>
        <source>Under 500 ppi</source>
        <translation>Unter 500 ppi</translation>
    </message>
    <message>
        <source>Partly verified</source>
        <translation>Teilweise verifiziert</translation>
    </message>
    <message>
        <source>Poor quality</source>
        <translation>Schlechte Qualität</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Empty: %1</source>
        <translation>Leer: %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Repeats the %1</source>
        <translation>Wiederholt „%1“</translation>
    </message>
    <message>
        <source>Shows the %1</source>
        <translation>Zeigt „%1“</translation>
    </message>
    <message>
        <source>Unlike its plain print</source>
        <translation>Ungleich dem flachen</translation>
    </message>
    <message>
        <source>Too poor to verify</source>
        <translation>Zu schlecht zum Prüfen</translation>
    </message>
    <message>
        <source>there is no layout &quot;%1&quot;; give a layout&apos;s file, or one of: %2</source>
        <translation>es gibt keinen Vordruck „%1“; geben Sie eine Vordruckdatei an oder einen von diesen: %2</translation>
    </message>
    <message>
        <source>%1 comes with Whorl; give this layout another name</source>
        <translation>%1 wird mit Whorl geliefert; geben Sie diesem Vordruck einen anderen Namen</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; has prints of the same finger that are clearly different; check the ID and the position</source>
        <translation>Person „%1“ hat deutlich abweichende Abdrücke desselben Fingers; prüfen Sie die ID und die Position</translation>
    </message>
    <message>
        <source>the prints belong to &quot;%1&quot; already</source>
        <translation>die Abdrücke gehören bereits zu „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; must both be on file, both for elimination in one investigation, or both generated</source>
        <translation>„%1“ und „%2“ müssen beide im Bestand, beide zum Berechtigtenabgleich im selben Vorgang oder beide synthetisch sein</translation>
    </message>
    <message>
        <source>%1, or say that it is the same person (--same-person)</source>
        <translation>%1, oder bestätigen Sie, dass es dieselbe Person ist (--same-person)</translation>
    </message>
    <message>
        <source>sample %1 is not a subject&apos;s print</source>
        <translation>Aufnahme %1 ist kein Abdruck einer Person</translation>
    </message>
    <message>
        <source>give the ID of the subject to move it to</source>
        <translation>geben Sie die ID der Person an, zu der verschoben werden soll</translation>
    </message>
    <message>
        <source>no card can be found on it; if it shows the front of one, that form needs a layout</source>
        <translation>darauf ist kein Blatt zu finden; falls die Vorderseite eines Blatts zu sehen ist, muss sein Vordruck erst gezeichnet werden</translation>
    </message>
    <message>
        <source>the card was scanned at about %1 ppi, too coarse for ridges; scan it again at 500 or more</source>
        <translation>das Blatt wurde mit etwa %1 ppi gescannt, zu grob für Papillarleisten; scannen Sie es erneut mit mindestens 500</translation>
    </message>
    <message>
        <source>it shows more than one card; scan each on a page of its own</source>
        <translation>es zeigt mehr als ein Blatt; scannen Sie jedes auf einer eigenen Seite</translation>
    </message>
    <message>
        <source>at %1 ppi its blocks are too large for prints; check the resolution</source>
        <translation>bei %1 ppi sind die Felder zu groß für Abdrücke; prüfen Sie die Auflösung</translation>
    </message>
    <message>
        <source>the card is blank: none of its blocks holds a print</source>
        <translation>das Blatt ist leer: keines seiner Felder enthält einen Abdruck</translation>
    </message>
    <message>
        <source>this is a case, not a scan</source>
        <translation>das ist ein Fall, kein Scan</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>the original %1 no longer has its SHA-256</source>
        <translation>der SHA-256 des Originals %1 stimmt nicht mehr</translation>
    </message>
    <message>
        <source>the template of sample %1 is damaged; `whorl-cli update` makes it again</source>
        <translation>das Template von Aufnahme %1 ist beschädigt; `whorl-cli update` erstellt es neu</translation>
    </message>
    <message>
        <source>an index is damaged; `whorl-cli update` makes it again</source>
        <translation>ein Index ist beschädigt; `whorl-cli update` erstellt ihn neu</translation>
    </message>
    <message>
        <source>a removal was stopped before it had rewritten the file, so fragments may remain; `whorl-cli update` finishes it</source>
        <translation>eine Löschung wurde abgebrochen, bevor die Datei neu geschrieben war, daher können Reste verblieben sein; `whorl-cli update` schließt sie ab</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hash of the audit chain, which has 64 digits from 0 to f</source>
        <translation>„%1“ ist kein Hash der Prüfkette; dieser hat 64 Stellen von 0 bis f</translation>
    </message>
    <message>
        <source>no audit entry has the recorded hash: this is another case, an earlier copy, or its history has been written anew</source>
        <translation>kein Protokolleintrag hat den notierten Hash: dies ist ein anderer Fall oder eine frühere Kopie, oder das Protokoll wurde neu geschrieben</translation>
    </message>
    <message>
        <source>it shows an eye, which cannot be compared with a fingerprint</source>
        <translation>das Bild zeigt ein Auge, das sich nicht mit einem Fingerabdruck vergleichen lässt</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>lässt sich nicht schreiben (%1)</translation>
    </message>
    <message>
        <source>this is a case&apos;s name; choose another</source>
        <translation>das ist der Name eines Falls; wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner dafür existiert nicht</translation>
    </message>
    <message>
        <source>%1: there is no such file, and no such dictionary in %2</source>
        <translation>%1: es gibt weder eine solche Datei noch ein solches Wörterbuch in %2</translation>
    </message>
    <message>
        <source>%1: several dictionaries have the name &quot;%2&quot;; pick one by its id: %3</source>
        <translation>%1: mehrere Wörterbücher heißen „%2“; wählen Sie eines nach seiner ID: %3</translation>
    </message>
    <message>
        <source>a patch must be 12, 16 or 20 pixels a side</source>
        <translation>ein Patch muss 12, 16 oder 20 Pixel Seitenlänge haben</translation>
    </message>
    <message>
        <source>a dictionary must have from %1 to %2 atoms</source>
        <translation>ein Wörterbuch muss %1 bis %2 Atome haben</translation>
    </message>
    <message>
        <source>the training set may take from 1 to %1 patches</source>
        <translation>die Trainingsmenge darf 1 bis %1 Patches umfassen</translation>
    </message>
    <message>
        <source>K-SVD may take from 1 to %1 iterations</source>
        <translation>für K-SVD sind 1 bis %1 Iterationen möglich</translation>
    </message>
    <message>
        <source>the dictionary needs a file or a case to go to</source>
        <translation>das Wörterbuch braucht eine Datei oder einen Fall als Ziel</translation>
    </message>
    <message>
        <source>files depend on the dictionary being updated, so it stays; give the update another name</source>
        <translation>Dateien hängen vom bisherigen Wörterbuch ab, daher bleibt es erhalten; geben Sie der Aktualisierung einen anderen Namen</translation>
    </message>
    <message>
        <source>the picture needs a name of its own that ends in .png</source>
        <translation>das Bild braucht einen eigenen Namen, der auf .png endet</translation>
    </message>
    <message>
        <source>Dictionary of %1</source>
        <translation>Wörterbuch vom %1</translation>
    </message>
    <message>
        <source>there is nothing new to learn from: no image has ridges unlike those already known</source>
        <translation>es gibt nichts Neues zu lernen: kein Bild hat Leisten, die von den bereits bekannten abweichen</translation>
    </message>
    <message>
        <source>%1 different patches are too few for %2 atoms; give more prints, allow more patches (--patches), or ask for fewer atoms (--atoms)</source>
        <translation>%1 verschiedene Patches sind zu wenige für %2 Atome; geben Sie mehr Abdrücke an, erlauben Sie mehr Patches (--patches) oder verlangen Sie weniger Atome (--atoms)</translation>
    </message>
    <message>
        <source>%1 of the %2 images were already compressed with loss, so the atoms learn that codec&apos;s faults</source>
        <translation>%1 der %2 Bilder waren schon verlustbehaftet komprimiert, daher lernen die Atome die Fehler jenes Codecs</translation>
    </message>
    <message>
        <source>%1 patches are few for %2 atoms, which will suit other prints less than these</source>
        <translation>%1 Patches sind wenig für %2 Atome; diese werden zu anderen Abdrücken schlechter passen als zu diesen</translation>
    </message>
    <message>
        <source>there is no image to train on</source>
        <translation>es gibt kein Bild zum Trainieren</translation>
    </message>
    <message>
        <source>%1: %2 atoms of %3 × %3</source>
        <translation>%1: %2 Atome zu %3 × %3</translation>
    </message>
    <message>
        <source>%1, from %2 patches of %3 images</source>
        <translation>%1, aus %2 Patches von %3 Bildern</translation>
    </message>
    <message>
        <source>%1, updated with %2 patches of %3 images</source>
        <translation>%1, aktualisiert mit %2 Patches von %3 Bildern</translation>
    </message>
    <message>
        <source>it holds no image of a print</source>
        <translation>die Datei enthält kein Bild eines Abdrucks</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Protokoll von %1</translation>
    </message>
    <message>
        <source>Entries listed</source>
        <translation>Aufgeführte Einträge</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Only with the words</source>
        <translation>Nur mit den Wörtern</translation>
    </message>
    <message>
        <source>Only from</source>
        <translation>Nur ab</translation>
    </message>
    <message>
        <source>Only up to</source>
        <translation>Nur bis</translation>
    </message>
    <message>
        <source>Only by</source>
        <translation>Nur von</translation>
    </message>
    <message>
        <source>Only the action</source>
        <translation>Nur die Aktion</translation>
    </message>
    <message>
        <source>Only the subject</source>
        <translation>Nur die Person</translation>
    </message>
    <message>
        <source>Only the mark</source>
        <translation>Nur die Spur</translation>
    </message>
    <message>
        <source>Only the investigation</source>
        <translation>Nur der Vorgang</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>Operator, account</source>
        <translation>Bearbeiter, Konto</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>Hash begins</source>
        <translation>Hash-Anfang</translation>
    </message>
    <message>
        <source>the history is written as .csv or .pdf; give one of those endings</source>
        <translation>das Protokoll wird als .csv oder .pdf geschrieben; geben Sie eine dieser Endungen an</translation>
    </message>
    <message>
        <source>%L1 entries are too many for a PDF, which takes %L2; filter them, or write CSV</source>
        <translation>%L1 Einträge sind zu viele für ein PDF, das %L2 fasst; filtern Sie sie oder schreiben Sie CSV</translation>
    </message>
    <message>
        <source>an evaluation takes up to %L1 files in all</source>
        <translation>eine Messung umfasst insgesamt höchstens %L1 Dateien</translation>
    </message>
    <message>
        <source>it is enrolled in the case, and would be compared with itself; take it off the probes</source>
        <translation>sie ist im Fall erfasst und würde mit sich selbst verglichen; nehmen Sie sie aus den Anfragen</translation>
    </message>
    <message>
        <source>Evaluation of %1</source>
        <translation>Messung an %1</translation>
    </message>
    <message>
        <source>Evaluation of %1 against %2</source>
        <translation>Messung: %1 gegen %2</translation>
    </message>
    <message>
        <source>Gallery: %L1. Probes: %L2.</source>
        <translation>Bestand: %L1. Anfragen: %L2.</translation>
    </message>
    <message>
        <source>Generated by Whorl, and not of people: %L1.</source>
        <translation>Von Whorl erzeugt und nicht von Menschen: %L1.</translation>
    </message>
    <message>
        <source>Cross-validated over impressions: the searches of %1 folds are pooled.</source>
        <translation>Über die Abdrücke kreuzvalidiert: Die Suchen aus %1 Durchgängen sind zusammengefasst.</translation>
    </message>
    <message>
        <source>Among more than %1 prints, ranks come from a search to a list of %2, and unmated scores from subjects drawn evenly.</source>
        <translation>Bei mehr als %1 Abdrücken stammen die Ränge aus einer Suche mit Listenlänge %2 und die Scores fremder Paare von gleichmäßig gezogenen Personen.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Hashing (LSH)</source>
        <translation>Hashing (LSH)</translation>
    </message>
    <message>
        <source>Reference codes</source>
        <translation>Referenzcodes</translation>
    </message>
    <message>
        <source>give up to %1 numbers of references, each from 1 to %2, as in 50,100</source>
        <translation>geben Sie bis zu %1 Anzahlen von Referenzen an, jede von 1 bis %2, etwa 50,100</translation>
    </message>
    <message>
        <source>The case is read-only, so its history does not record this evaluation.</source>
        <translation>Der Fall ist schreibgeschützt, daher hält sein Protokoll diese Auswertung nicht fest.</translation>
    </message>
    <message>
        <source>Among more than %L1 irises, only codes are measured.</source>
        <translation>Bei mehr als %L1 Iriden werden nur Codes gemessen.</translation>
    </message>
    <message>
        <source>no probe could be compared with its mate</source>
        <translation>keine Anfrage ließ sich mit ihrem Gegenstück vergleichen</translation>
    </message>
    <message>
        <source>Files that could not be used, whose searches count as misses: %L1.</source>
        <translation>Nicht verwendbare Dateien, deren Suchen als verfehlt zählen: %L1.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Abdrücke</translation>
    </message>
    <message>
        <source>it is both a probe and in the gallery, and would be compared with itself; list it once, or cross-validate (--cross-validate)</source>
        <translation>die Datei ist zugleich Anfrage und im Bestand und würde mit sich selbst verglichen; führen Sie sie nur einmal auf oder verwenden Sie die Kreuzvalidierung (--cross-validate)</translation>
    </message>
    <message>
        <source>cross-validation needs its position, since subject %1 has several fingers or eyes</source>
        <translation>die Kreuzvalidierung braucht die Position, da Person %1 mehrere Finger oder Augen hat</translation>
    </message>
    <message>
        <source>marks are never enrolled, so they cannot be cross-validated</source>
        <translation>Spuren werden nie erfasst und lassen sich daher nicht kreuzvalidieren</translation>
    </message>
    <message>
        <source>no probe has a mate in the gallery: another impression with the same subject, and of the same finger or eye</source>
        <translation>keine Anfrage hat ein Gegenstück im Bestand, also eine andere Aufnahme derselben Person vom selben Finger oder Auge</translation>
    </message>
    <message>
        <source>that subject has been removed already</source>
        <translation>diese Person wurde bereits entfernt</translation>
    </message>
    <message>
        <source>the case is read-only, so its history does not record this file</source>
        <translation>der Fall ist schreibgeschützt, daher hält sein Protokoll diese Datei nicht fest</translation>
    </message>
    <message>
        <source>a mark since removed</source>
        <translation>eine inzwischen entfernte Spur</translation>
    </message>
    <message>
        <source>Backed the case up to %1</source>
        <translation>Fall in %1 gesichert</translation>
    </message>
    <message>
        <source>Exported %1 entries of the history to %2</source>
        <translation>%1 Protokolleinträge in %2 exportiert</translation>
    </message>
    <message>
        <source>Wrote the report of investigation no. %1 to %2</source>
        <translation>Bericht zu Vorgang Nr. %1 in %2 geschrieben</translation>
    </message>
    <message>
        <source>Wrote a chart of %1 to %2</source>
        <translation>Vergleichstafel für %1 in %2 geschrieben</translation>
    </message>
    <message>
        <source>Wrote a true-size print to %1</source>
        <translation>Ausdruck in Originalgröße in %1 geschrieben</translation>
    </message>
    <message>
        <source>Searched unsolved marks (%1) against new prints (%2)</source>
        <translation>Offene Spuren (%1) mit neuen Abdrücken (%2) abgeglichen</translation>
    </message>
    <message>
        <source>Searched unsolved marks (%1) against the others (%2)</source>
        <translation>Offene Spuren (%1) mit den übrigen (%2) abgeglichen</translation>
    </message>
    <message>
        <source>Put hit %1, for %2, in the inbox</source>
        <translation>Treffer %1 für %2 in den Treffereingang gelegt</translation>
    </message>
    <message>
        <source>Dismissed hit %1, for %2</source>
        <translation>Treffer %1 für %2 verworfen</translation>
    </message>
    <message>
        <source>Brought back hit %1, for %2</source>
        <translation>Treffer %1 für %2 zurückgeholt</translation>
    </message>
    <message>
        <source>no entry has the action &quot;%1&quot;; there are %2</source>
        <translation>kein Eintrag hat die Aktion „%1“; es gibt %2</translation>
    </message>
    <message>
        <source>it has more than %L1 points</source>
        <translation>sie hat mehr als %L1 Punkte</translation>
    </message>
    <message>
        <source>it has points outside the image</source>
        <translation>sie hat Punkte außerhalb des Bilds</translation>
    </message>
    <message>
        <source>The markup came in %1.</source>
        <translation>Die Markierung stammt aus %1.</translation>
    </message>
    <message>
        <source>Its examiner: %1.</source>
        <translation>Dortiger Gutachter: %1.</translation>
    </message>
    <message>
        <source>Their assessment: %1.</source>
        <translation>Dortige Bewertung: %1.</translation>
    </message>
    <message>
        <source>mark %1 has no scale, which the receiver needs; set that first</source>
        <translation>Spur %1 hat keinen Maßstab, den der Empfänger aber braucht; setzen Sie ihn zuerst</translation>
    </message>
    <message>
        <source>its minutiae are not taken as the markup of %1; they can be added as a mark of their own (--part %2)</source>
        <translation>die Minuzien werden nicht als Markierung von %1 übernommen; sie lassen sich als eigene Spur hinzufügen (--part %2)</translation>
    </message>
    <message>
        <source>its markup is left out: %1</source>
        <translation>die Markierung wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>the file name of sample %1</source>
        <translation>Dateiname von Aufnahme %1</translation>
    </message>
    <message>
        <source>the records of mark %1</source>
        <translation>Aufzeichnungen zu Spur %1</translation>
    </message>
    <message>
        <source>the particulars or exhibits of investigation %1</source>
        <translation>Stammdaten oder Asservate von Vorgang %1</translation>
    </message>
    <message>
        <source>these backups may still hold what was removed: %1</source>
        <translation>diese Sicherungen können das Entfernte noch enthalten: %1</translation>
    </message>
    <message>
        <source>the files of these lab dictionaries hold patches of the prints that they were trained on, which may include what was removed: %1</source>
        <translation>die Dateien dieser laboreigenen Wörterbücher enthalten Patches der Abdrücke, mit denen sie trainiert wurden, womöglich auch des Entfernten: %1</translation>
    </message>
    <message>
        <source>these exports and documents may still hold what was removed: %1</source>
        <translation>diese Exporte und Dokumente können das Entfernte noch enthalten: %1</translation>
    </message>
    <message>
        <source>%1 (sample %2)</source>
        <translation>%1 (Aufnahme %2)</translation>
    </message>
    <message>
        <source>these searched prints found this person, and stay in the case; remove any that is theirs (--sample): %1</source>
        <translation>diese Anfrageabdrücke haben diese Person gefunden und bleiben im Fall; entfernen Sie jeden, der von ihr stammt (--sample): %1</translation>
    </message>
    <message>
        <source>this person&apos;s ID or name stands in what others typed, which stays as it is: %1</source>
        <translation>ID oder Name dieser Person steht in Eingaben anderer, die unverändert bleiben: %1</translation>
    </message>
    <message>
        <source>that makes %1 ppi, and a mark has from %2 to %3; check the length and its unit</source>
        <translation>das ergibt %1 ppi, eine Spur hat aber %2 bis %3; prüfen Sie die Länge und ihre Einheit</translation>
    </message>
    <message>
        <source>its analysis has been changed elsewhere meanwhile; make this change again</source>
        <translation>ihre Analyse wurde inzwischen an anderer Stelle geändert; nehmen Sie diese Änderung erneut vor</translation>
    </message>
    <message>
        <source>its analysis is frozen; to change that, analyse it again (--again)</source>
        <translation>die Analyse ist festgeschrieben; um sie zu ändern, analysieren Sie die Spur neu (--again)</translation>
    </message>
    <message>
        <source>it is minutiae alone, with no image to scale or enhance</source>
        <translation>es liegen nur Minuzien vor, kein Bild für Maßstab oder Aufbereitung</translation>
    </message>
    <message>
        <source>decide its value before freezing its analysis (--value)</source>
        <translation>entscheiden Sie über die Brauchbarkeit, bevor Sie die Analyse festschreiben (--value)</translation>
    </message>
    <message>
        <source>its analysis must be frozen before any known print is shown</source>
        <translation>die Analyse muss festgeschrieben sein, bevor ein Vergleichsabdruck gezeigt wird</translation>
    </message>
    <message>
        <source>its analysis found it unfit for comparison</source>
        <translation>laut Analyse ist die Spur für einen Vergleich ungeeignet</translation>
    </message>
    <message>
        <source>a crop must lie within its image of %1 × %2 pixels, and be at least %3 each way</source>
        <translation>ein Zuschnitt muss innerhalb des Bilds von %1 × %2 Pixeln liegen und in jeder Richtung mindestens %3 messen</translation>
    </message>
    <message>
        <source>a mark is never compressed with loss; end the name in .png or .tif</source>
        <translation>eine Spur wird nie verlustbehaftet komprimiert; lassen Sie den Namen auf .png oder .tif enden</translation>
    </message>
    <message>
        <source>it came as minutiae, without an image</source>
        <translation>die Spur kam als Minuzien, ohne Bild</translation>
    </message>
    <message>
        <source>that is no known person&apos;s print; they may have been removed</source>
        <translation>das ist kein Abdruck einer bekannten Person; sie wurde womöglich entfernt</translation>
    </message>
    <message>
        <source>this case concludes in three steps, without &quot;%1&quot;</source>
        <translation>in diesem Fall wird dreistufig entschieden, ohne „%1“</translation>
    </message>
    <message>
        <source>a conclusion needs a reason (--reason)</source>
        <translation>ein Ergebnis braucht eine Begründung (--reason)</translation>
    </message>
    <message>
        <source>say whether the mark or the known prints fell short (--short)</source>
        <translation>geben Sie an, ob die Spur oder die Vergleichsabdrücke nicht ausreichten (--short)</translation>
    </message>
    <message>
        <source>say which impression it rests on (--print)</source>
        <translation>geben Sie an, auf welchem Abdruck das Ergebnis beruht (--print)</translation>
    </message>
    <message>
        <source>sample %1 is not a print of %2</source>
        <translation>Aufnahme %1 ist kein Abdruck von %2</translation>
    </message>
    <message>
        <source>no impression of %1 has been compared with it (--seen)</source>
        <translation>kein Abdruck von %1 wurde mit der Spur verglichen (--seen)</translation>
    </message>
    <message>
        <source>its analysis found it of value for exclusion only</source>
        <translation>laut Analyse ist die Spur nur zum Ausschluss brauchbar</translation>
    </message>
    <message>
        <source>the verifier cannot be the examiner who concluded</source>
        <translation>wer das Ergebnis festgehalten hat, kann nicht Zweitgutachter sein</translation>
    </message>
    <message>
        <source>there is no conclusion on %1 to verify</source>
        <translation>zu %1 gibt es kein Ergebnis zu verifizieren</translation>
    </message>
    <message>
        <source>it has no standing conclusion %1</source>
        <translation>die Spur hat kein geltendes Ergebnis %1</translation>
    </message>
    <message>
        <source>only the examiner who concluded can ask for blind verification, or change the request</source>
        <translation>nur wer das Ergebnis festgehalten hat, kann eine blinde Verifizierung anfordern oder die Anforderung ändern</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>crop</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>enhancement</source>
        <translation>Aufbereitung</translation>
    </message>
    <message>
        <source>markup</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Brauchbarkeit</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>festgeschrieben</translation>
    </message>
    <message>
        <source>started</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>each decision needs words of its own, and &quot;%1&quot; are not</source>
        <translation>jede Entscheidung braucht einen eigenen Wortlaut, und „%1“ ist keiner</translation>
    </message>
    <message>
        <source>Identification</source>
        <translation>Identifizierung</translation>
    </message>
    <message>
        <source>Support for same source</source>
        <translation>Spricht für Identität</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Nicht entscheidbar</translation>
    </message>
    <message>
        <source>Support for different source</source>
        <translation>Spricht gegen Identität</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Of value</source>
        <translation>Brauchbar</translation>
    </message>
    <message>
        <source>Exclusion only</source>
        <translation>Nur zum Ausschluss</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>Not a print</source>
        <translation>Kein Abdruck</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Tatverdächtig</translation>
    </message>
    <message>
        <source>Lawful access</source>
        <translation>Tatortberechtigt</translation>
    </message>
    <message>
        <source>%1, elimination only</source>
        <translation>%1, nur Berechtigtenabgleich</translation>
    </message>
    <message>
        <source>Automatic features</source>
        <translation>Automatische Merkmale</translation>
    </message>
    <message>
        <source>Examiner&apos;s features</source>
        <translation>Merkmale des Gutachters</translation>
    </message>
    <message>
        <source>Examiner&apos;s and automatic</source>
        <translation>Merkmale des Gutachters und automatische</translation>
    </message>
    <message>
        <source>The mark fell short</source>
        <translation>Die Spur reichte nicht aus</translation>
    </message>
    <message>
        <source>The known prints fell short</source>
        <translation>Die Vergleichsabdrücke reichten nicht aus</translation>
    </message>
    <message>
        <source>A print that it rests on has since been moved</source>
        <translation>Ein zugrunde liegender Abdruck wurde inzwischen verschoben</translation>
    </message>
    <message>
        <source>A print that it rests on has since been removed</source>
        <translation>Ein zugrunde liegender Abdruck wurde inzwischen entfernt</translation>
    </message>
    <message>
        <source>The person has since been removed</source>
        <translation>Die Person wurde inzwischen entfernt</translation>
    </message>
    <message>
        <source>No scale</source>
        <translation>Kein Maßstab</translation>
    </message>
    <message>
        <source>%1 ppi, from %2 mm on a ruler</source>
        <translation>%1 ppi, aus %2 mm auf einem Lineal</translation>
    </message>
    <message>
        <source>%1 ppi, as typed</source>
        <translation>%1 ppi, wie eingegeben</translation>
    </message>
    <message>
        <source>%1 ppi, as imported</source>
        <translation>%1 ppi, wie importiert</translation>
    </message>
    <message>
        <source>%1 (blind)</source>
        <translation>%1 (blind)</translation>
    </message>
    <message>
        <source>Verified by %1</source>
        <translation>Verifiziert von %1</translation>
    </message>
    <message>
        <source>%1 disagrees: %2</source>
        <translation>%1 widerspricht: %2</translation>
    </message>
    <message>
        <source>Awaits blind verification</source>
        <translation>Blinde Verifizierung steht aus</translation>
    </message>
    <message>
        <source>Awaits verification</source>
        <translation>Verifizierung steht aus</translation>
    </message>
    <message>
        <source>Changed the particulars of investigation no. %1</source>
        <translation>Stammdaten von Vorgang Nr. %1 geändert</translation>
    </message>
    <message>
        <source>Recorded exhibit no. %1</source>
        <translation>Asservat Nr. %1 eingetragen</translation>
    </message>
    <message>
        <source>Removed exhibit no. %1</source>
        <translation>Asservat Nr. %1 entfernt</translation>
    </message>
    <message>
        <source>Changed the particulars of %1</source>
        <translation>Stammdaten für %1 geändert</translation>
    </message>
    <message>
        <source>Named %1 in investigation no. %2</source>
        <translation>%1 in Vorgang Nr. %2 benannt</translation>
    </message>
    <message>
        <source>No longer named %1 in investigation no. %2</source>
        <translation>Benennung von %1 in Vorgang Nr. %2 aufgehoben</translation>
    </message>
    <message>
        <source>Analysis %1 of %2: %3</source>
        <translation>Analyse %1 für %2: %3</translation>
    </message>
    <message>
        <source>Compared %1 with a known print</source>
        <translation>Mit einem Vergleichsabdruck verglichen: %1</translation>
    </message>
    <message>
        <source>Recorded conclusion %1 on %2</source>
        <translation>Ergebnis %1 für %2 festgehalten</translation>
    </message>
    <message>
        <source>Withdrew the request to verify conclusion %1 on %2</source>
        <translation>Anforderung zurückgezogen, Ergebnis %1 für %2 zu verifizieren</translation>
    </message>
    <message>
        <source>Asked for verification of conclusion %1 on %2</source>
        <translation>Verifizierung von Ergebnis %1 für %2 angefordert</translation>
    </message>
    <message>
        <source>Recorded a second examination of conclusion %1 on %2</source>
        <translation>Zweituntersuchung zu Ergebnis %1 für %2 festgehalten</translation>
    </message>
    <message>
        <source>Search %1 used analysis %2 of %3</source>
        <translation>Suche %1 verwendete Analyse %2 für %3</translation>
    </message>
    <message>
        <source>the investigation has no such exhibit; it may have been removed</source>
        <translation>der Vorgang hat kein solches Asservat; es wurde womöglich entfernt</translation>
    </message>
    <message>
        <source>an exhibit needs a reference</source>
        <translation>ein Asservat braucht eine Kennung</translation>
    </message>
    <message>
        <source>the investigation has an exhibit &quot;%1&quot; already</source>
        <translation>der Vorgang hat bereits ein Asservat „%1“</translation>
    </message>
    <message>
        <source>mark %1 is on that exhibit; give it another first</source>
        <translation>Spur %1 liegt auf diesem Asservat; ordnen Sie sie zuerst einem anderen zu</translation>
    </message>
    <message>
        <source>its particulars cannot be changed during blind verification</source>
        <translation>die Stammdaten lassen sich während der blinden Verifizierung nicht ändern</translation>
    </message>
    <message>
        <source>%1 is for elimination in this investigation alone, and stays named until removed from the case</source>
        <translation>%1 dient nur dem Berechtigtenabgleich in diesem Vorgang und bleibt bis zur Entfernung aus dem Fall benannt</translation>
    </message>
    <message>
        <source>%1 is for elimination in another investigation, and is compared only there</source>
        <translation>%1 dient dem Berechtigtenabgleich in einem anderen Vorgang und wird nur dort verglichen</translation>
    </message>
    <message>
        <source>it has no scale, so it cannot be searched; set that from the ruler, or give its resolution</source>
        <translation>die Spur hat keinen Maßstab, daher lässt sich damit nicht suchen; setzen Sie ihn anhand des Lineals oder geben Sie die Auflösung an</translation>
    </message>
    <message>
        <source>palms and joints are compared by eye, and not searched yet</source>
        <translation>Handflächen und Fingerglieder werden visuell verglichen; suchen lässt sich damit noch nicht</translation>
    </message>
    <message>
        <source>it is %1 mm long, which is too large to search; crop it to the mark</source>
        <translation>das Bild ist %1 mm lang und damit zu groß für eine Suche; schneiden Sie es auf die Spur zu</translation>
    </message>
    <message>
        <source>a search needs %1 minutiae, and there are %2; mark more</source>
        <translation>eine Suche braucht %1 Minuzien, vorhanden sind %2; markieren Sie weitere</translation>
    </message>
    <message>
        <source>an iris is not a mark</source>
        <translation>eine Iris ist keine Spur</translation>
    </message>
    <message>
        <source>its ridge spacing contradicts its tag of %1 ppi, so it has no scale yet</source>
        <translation>der Leistenabstand widerspricht den %1 ppi laut Datei, daher hat die Spur noch keinen Maßstab</translation>
    </message>
    <message>
        <source>the investigation has it already, as %1, which stays as it is</source>
        <translation>der Vorgang enthält die Spur bereits als %1; sie bleibt unverändert</translation>
    </message>
    <message>
        <source>it has been worked on since it was cut, so it stays</source>
        <translation>sie wurde seit dem Ausschneiden bearbeitet und bleibt daher erhalten</translation>
    </message>
    <message>
        <source>only a mark can be searched by markup, or within an angle</source>
        <translation>nur mit einer Spur lässt sich anhand der Markierung oder in einem Winkelbereich suchen</translation>
    </message>
    <message>
        <source>Ridge filter: may invent detail</source>
        <translation>Mit Leistenfilter: kann Details erfinden</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Aufbereitet</translation>
    </message>
    <message>
        <source>its searches are withheld until its blind verification</source>
        <translation>die Suchen bleiben bis zur blinden Verifizierung verborgen</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paare: %1</translation>
    </message>
    <message>
        <source>%1 of %2 impressions seen</source>
        <translation>%1 von %2 Abdrücken gesichtet</translation>
    </message>
    <message>
        <source>Search %1: %2</source>
        <translation>Suche %1: %2</translation>
    </message>
    <message>
        <source>Within %1° of upright</source>
        <translation>Bis %1° von der Senkrechten</translation>
    </message>
    <message>
        <source>Not analysed yet.</source>
        <translation>Noch nicht analysiert.</translation>
    </message>
    <message>
        <source>Verifier&apos;s analysis %1, by %2</source>
        <translation>Analyse %1 des Zweitgutachters, von %2</translation>
    </message>
    <message>
        <source>Analysis %1, by %2</source>
        <translation>Analyse %1, von %2</translation>
    </message>
    <message>
        <source>Not frozen</source>
        <translation>Nicht festgeschrieben</translation>
    </message>
    <message>
        <source>Frozen %1</source>
        <translation>Festgeschrieben %1</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>%1: %2, by %3</source>
        <translation>%1: %2, von %3</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Abgelöst</translation>
    </message>
    <message>
        <source>To verify blind against %1. The first examination is withheld until you decide.</source>
        <translation>Blind gegen %1 zu verifizieren. Die Erstuntersuchung bleibt verborgen, bis Sie entschieden haben.</translation>
    </message>
    <message>
        <source>Minutiae marked: %1</source>
        <translation>Markierte Minuzien: %1</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Colour channel</source>
        <translation>Farbkanal</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Tonwerte</translation>
    </message>
    <message>
        <source>black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Local contrast</source>
        <translation>Lokaler Kontrast</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Fourier notch</source>
        <translation>Fourier-Kerbfilter</translation>
    </message>
    <message>
        <source>sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Ridge filter</source>
        <translation>Leistenfilter</translation>
    </message>
    <message>
        <source>%1 is one of: %2</source>
        <translation>%1 ist eines von: %2</translation>
    </message>
    <message>
        <source>%1: %2 is a number from %3 to %4</source>
        <translation>%1: %2 ist eine Zahl von %3 bis %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no step; the steps are: %2</source>
        <translation>„%1“ ist kein Schritt; die Schritte sind: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many values</source>
        <translation>„%1“ hat zu viele Werte</translation>
    </message>
    <message>
        <source>levels: black must be below white</source>
        <translation>levels: Schwarz muss unter Weiß liegen</translation>
    </message>
    <message>
        <source>Generated: the points are those that the generator put there.</source>
        <translation>Synthetisch: Die Punkte sind die, die der Generator gesetzt hat.</translation>
    </message>
    <message>
        <source>A worked example: the generator made both from this finger.</source>
        <translation>Ein Beispiel: Der Generator hat beide aus diesem Finger erzeugt.</translation>
    </message>
    <message>
        <source>A worked example: the generator made the mark from another person&apos;s finger.</source>
        <translation>Ein Beispiel: Der Generator hat die Spur aus dem Finger einer anderen Person erzeugt.</translation>
    </message>
    <message>
        <source>Demo examiner</source>
        <translation>Demo-Gutachter</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Whorl&apos;s generator</source>
        <translation>Whorls Generator</translation>
    </message>
    <message>
        <source>Every print, mark and conclusion here is generated.</source>
        <translation>Alle Abdrücke, Spuren und Ergebnisse hier sind synthetisch.</translation>
    </message>
    <message>
        <source>A generated window frame</source>
        <translation>Ein synthetischer Fensterrahmen</translation>
    </message>
    <message>
        <source>Demo verifier</source>
        <translation>Demo-Zweitgutachter</translation>
    </message>
    <message>
        <source>an iris has no minutiae; its outline is written as .json or .png</source>
        <translation>eine Iris hat keine Minuzien; ihr Umriss wird als .json oder .png geschrieben</translation>
    </message>
    <message>
        <source>features are written as .json, .iso, .ansi, .xyt or .png</source>
        <translation>Merkmale werden als .json, .iso, .ansi, .xyt oder .png geschrieben</translation>
    </message>
    <message>
        <source>the name must end in .pdf, in .csv for a table or plot, or in .svg for a plot</source>
        <translation>der Name muss auf .pdf enden, auf .csv für eine Tabelle oder ein Diagramm oder auf .svg für ein Diagramm</translation>
    </message>
    <message>
        <source>this is not a folder that can be written to</source>
        <translation>das ist kein beschreibbarer Ordner</translation>
    </message>
    <message>
        <source>Whorl %1 · %2 · page %3</source>
        <translation>Whorl %1 · %2 · Seite %3</translation>
    </message>
    <message>
        <source>Mark %1 of investigation %2</source>
        <translation>Spur %1 aus Vorgang %2</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>an unsolved mark was not searched: %1</source>
        <translation>eine offene Spur wurde nicht abgeglichen: %1</translation>
    </message>
    <message>
        <source>no index</source>
        <translation>kein Index</translation>
    </message>
    <message>
        <source>the default index</source>
        <translation>Standardindex</translation>
    </message>
    <message>
        <source>hashing</source>
        <translation>Hashing</translation>
    </message>
    <message>
        <source>reference codes</source>
        <translation>Referenzcodes</translation>
    </message>
    <message>
        <source>Penetration %1%, with %2</source>
        <translation>Durchdringung %1 %, %2</translation>
    </message>
    <message>
        <source>%1 within distance %2</source>
        <translation>%1 bis Abstand %2</translation>
    </message>
    <message>
        <source>Retrieved because %1 of its %2 indexed minutiae are like the query&apos;s, and %3 of those agree on a turn and shift.</source>
        <translation>Vorausgewählt, weil %1 seiner %2 indizierten Minuzien denen der Anfrage ähneln und %3 davon in Drehung und Verschiebung übereinstimmen.</translation>
    </message>
    <message>
        <source>Retrieved because only %1 of its %2 symbols differ from the query&apos;s. The query&apos;s code is above, the candidate&apos;s below.</source>
        <translation>Vorausgewählt, weil nur %1 seiner %2 Symbole von denen der Anfrage abweichen. Oben steht der Code der Anfrage, unten der des Kandidaten.</translation>
    </message>
    <message>
        <source>Retrieved because %1 of the query&apos;s minutiae found a near one in their buckets. Each bar is a table&apos;s buckets hit.</source>
        <translation>Vorausgewählt, weil %1 Minuzien der Anfrage in ihren Buckets eine ähnliche fanden. Jeder Balken zeigt die getroffenen Buckets einer Tabelle.</translation>
    </message>
    <message>
        <source>The default index</source>
        <translation>Standardindex</translation>
    </message>
    <message>
        <source>Hashing: %1 tables, %2 hashes a key, width %L3</source>
        <translation>Hashing: %1 Tabellen, %2 Hashes je Schlüssel, Schrittweite %L3</translation>
    </message>
    <message>
        <source>Hashing: %1 tables, %2 hashes a key, width %L3, unwhitened</source>
        <translation>Hashing: %1 Tabellen, %2 Hashes je Schlüssel, Schrittweite %L3, ohne Whitening</translation>
    </message>
    <message>
        <source>Reference codes: %1 references from the convex hull, base %2</source>
        <translation>Referenzcodes: %1 Referenzen aus der konvexen Hülle, Basis %2</translation>
    </message>
    <message>
        <source>Reference codes: %1 references by variance, base %2</source>
        <translation>Referenzcodes: %1 Referenzen nach Varianz, Basis %2</translation>
    </message>
    <message>
        <source>%1, within distance %2</source>
        <translation>%1, bis Abstand %2</translation>
    </message>
    <message>
        <source>Prints: %L1, in %2</source>
        <translation>Abdrücke: %L1, in %2</translation>
    </message>
    <message>
        <source>Hamming bound: %L1 codes</source>
        <translation>Hamming-Schranke: %L1 Codes</translation>
    </message>
    <message>
        <source>Buckets in use: %L1. Minutiae in one: %L2 at the median, %L3 at 90%, %L4 at 99%, and at most %L5</source>
        <translation>Belegte Buckets: %L1. Minuzien je Bucket: %L2 im Median, %L3 bei 90 %, %L4 bei 99 % und höchstens %L5</translation>
    </message>
    <message>
        <source>already enrolled for this subject as &quot;%1&quot;; to change that, remove sample %2 first</source>
        <translation>für diese Person bereits als „%1“ erfasst; um das zu ändern, entfernen Sie zuerst Aufnahme %2</translation>
    </message>
    <message>
        <source>already enrolled for this subject at %1 ppi; to change that, remove sample %2 first</source>
        <translation>für diese Person bereits mit %1 ppi erfasst; um das zu ändern, entfernen Sie zuerst Aufnahme %2</translation>
    </message>
    <message>
        <source>its details differ from the subject&apos;s in %1, and were not taken; check that it is the same person</source>
        <translation>die Angaben weichen bei %1 von denen der Person ab und wurden nicht übernommen; prüfen Sie, ob es dieselbe Person ist</translation>
    </message>
    <message>
        <source>other prints given for subject &quot;%1&quot; are clearly not theirs; check the ID</source>
        <translation>andere für Person „%1“ angegebene Abdrücke stammen deutlich erkennbar nicht von ihr; prüfen Sie die ID</translation>
    </message>
    <message>
        <source>held: %1, or say that it is the same person (--same-person)</source>
        <translation>zurückgehalten: %1, oder bestätigen Sie, dass es dieselbe Person ist (--same-person)</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; is on file, and cannot take elimination prints; use another ID</source>
        <translation>Person „%1“ ist im Bestand und kann keine Berechtigtenabdrücke erhalten; verwenden Sie eine andere ID</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; is for elimination only; enrol the print as that, in their investigation, or use another ID</source>
        <translation>Person „%1“ dient nur dem Berechtigtenabgleich; erfassen Sie den Abdruck entsprechend in ihrem Vorgang oder verwenden Sie eine andere ID</translation>
    </message>
    <message>
        <source>another print in it belongs to subject &quot;%1&quot;, and a stored file never holds two people; split the file</source>
        <translation>ein anderer Abdruck darin gehört zu Person „%1“, und eine gespeicherte Datei enthält nie zwei Personen; teilen Sie die Datei auf</translation>
    </message>
    <message>
        <source>the same file is enrolled as subject &quot;%1&quot; too</source>
        <translation>dieselbe Datei ist auch als Person „%1“ erfasst</translation>
    </message>
    <message>
        <source>a minutiae record has no image to draw on; write it as .json instead</source>
        <translation>ein Minuziendatensatz hat kein Bild zum Einzeichnen; schreiben Sie ihn stattdessen als .json</translation>
    </message>
    <message>
        <source>stored, but not searched: palms and joints are not searched yet</source>
        <translation>gespeichert, aber nicht suchbar: Handflächen und Fingerglieder werden noch nicht durchsucht</translation>
    </message>
    <message>
        <source>only %1 minutiae were found, so a search may miss its mate</source>
        <translation>nur %1 Minuzien wurden gefunden, eine Suche kann das Gegenstück also verfehlen</translation>
    </message>
    <message>
        <source>poor quality (%1 of 100), so a search may miss its mate</source>
        <translation>schlechte Qualität (%1 von 100), eine Suche kann das Gegenstück also verfehlen</translation>
    </message>
    <message>
        <source>this is a crime-scene mark, not a person&apos;s known print; search it instead</source>
        <translation>das ist eine Tatortspur, kein Vergleichsabdruck einer Person; suchen Sie stattdessen damit</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
    <message>
        <source>taken as &quot;%1&quot;, though the file says &quot;%2&quot;</source>
        <translation>als „%1“ übernommen, obwohl die Datei „%2“ nennt</translation>
    </message>
    <message>
        <source>field %1 is not UTF-8 text; correct it in the subject&apos;s details</source>
        <translation>Feld %1 ist kein UTF-8-Text; korrigieren Sie es in den Angaben zur Person</translation>
    </message>
    <message>
        <source>removed meanwhile; enrol it again</source>
        <translation>inzwischen entfernt; erfassen Sie die Datei erneut</translation>
    </message>
    <message>
        <source>this ANSI/NIST file holds no print, iris or minutiae</source>
        <translation>diese ANSI/NIST-Datei enthält weder Abdruck noch Iris oder Minuzien</translation>
    </message>
    <message>
        <source>it has no print as page or record %1</source>
        <translation>Seite oder Datensatz %1 ist kein Abdruck</translation>
    </message>
    <message>
        <source>it holds several irises, and an outline is for one; pick it by its page or record (--part)</source>
        <translation>die Datei enthält mehrere Iriden, ein Umriss gilt aber für eine; wählen Sie sie nach Seite oder Datensatz (--part)</translation>
    </message>
    <message>
        <source>none of its prints has the position &quot;%1&quot;</source>
        <translation>kein Abdruck darin hat die Position „%1“</translation>
    </message>
    <message>
        <source>%1, record %2</source>
        <translation>%1, Datensatz %2</translation>
    </message>
    <message>
        <source>%1, view %2</source>
        <translation>%1, Ansicht %2</translation>
    </message>
    <message>
        <source>this is the case itself, not a print</source>
        <translation>das ist der Fall selbst, kein Abdruck</translation>
    </message>
    <message>
        <source>no ridges can be found in it: the image is blank, or not of a print</source>
        <translation>es sind keine Papillarleisten zu finden: das Bild ist leer oder zeigt keinen Abdruck</translation>
    </message>
    <message>
        <source>it has no resolution, and no ridges to suggest one; if it is a print, give its resolution (--ppi)</source>
        <translation>das Bild hat keine Auflösung und keine Leisten, die auf eine schließen ließen; wenn es ein Abdruck ist, geben Sie seine Auflösung an (--ppi)</translation>
    </message>
    <message>
        <source>it has no resolution; its ridge spacing suggests about %1 ppi, so find out the true one and give that (--ppi)</source>
        <translation>das Bild hat keine Auflösung; der Leistenabstand deutet auf etwa %1 ppi hin; ermitteln Sie die tatsächliche und geben Sie sie an (--ppi)</translation>
    </message>
    <message>
        <source>at %1 ppi it is %2 inches long, and a print may be up to %3; crop it, or give its true resolution (--ppi)</source>
        <translation>bei %1 ppi ist das Bild %2 Zoll lang, ein Abdruck darf höchstens %3 messen; schneiden Sie es zu oder geben Sie die tatsächliche Auflösung an (--ppi)</translation>
    </message>
    <message>
        <source>it is tagged %1 ppi, but its ridge spacing suggests about %2; give its true resolution (--ppi), even if that is the tag&apos;s</source>
        <translation>die Datei nennt %1 ppi, aber der Leistenabstand deutet auf etwa %2 hin; geben Sie die tatsächliche Auflösung an (--ppi), auch wenn es die der Datei ist</translation>
    </message>
    <message>
        <source>searched by the minutiae that Whorl finds in its image; to search by its markup instead, pick record %1 (--part %1)</source>
        <translation>mit den Minuzien gesucht, die Whorl im Bild findet; um stattdessen mit der Markierung zu suchen, wählen Sie Datensatz %1 (--part %1)</translation>
    </message>
    <message>
        <source>it is an elimination print, which is never searched against the subjects on file</source>
        <translation>das ist ein Berechtigtenabdruck, der nie mit dem Bestand abgeglichen wird</translation>
    </message>
    <message>
        <source>palms and joints are not searched yet</source>
        <translation>mit Handflächen und Fingergliedern lässt sich noch nicht suchen</translation>
    </message>
    <message>
        <source>%1; if it may be of a finger, search it as that (--position)</source>
        <translation>%1; wenn der Abdruck von einem Finger stammen kann, suchen Sie ihn als solchen (--position)</translation>
    </message>
    <message>
        <source>its %1 prints are searched together, as one person&apos;s; if they may not be, pick each by its page or record (--part)</source>
        <translation>die %1 Abdrücke darin werden zusammen gesucht, als die einer Person; falls das nicht sicher ist, wählen Sie jeden einzeln nach Seite oder Datensatz (--part)</translation>
    </message>
    <message>
        <source>a query&apos;s file changed during the search; search again</source>
        <translation>die Datei einer Anfrage hat sich während der Suche geändert; suchen Sie erneut</translation>
    </message>
    <message>
        <source>sample %1 (%2) cannot be brought up to date, and is left out of searches: %3</source>
        <translation>Aufnahme %1 (%2) lässt sich nicht aktualisieren und bleibt bei Suchen unberücksichtigt: %3</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Reference codes chose each trait&apos;s subset; for index codes, all traits&apos; together.</source>
        <translation>Referenzcodes wählten die Teilmenge jedes Einzelvergleichs, bei Indexcodes die aller zusammen.</translation>
    </message>
    <message>
        <source>Fused: %1</source>
        <translation>Fusioniert: %1</translation>
    </message>
    <message>
        <source>query &quot;%1&quot; has samples of two subjects; give each person a query value of their own</source>
        <translation>Anfrage „%1“ hat Aufnahmen zweier Personen; geben Sie jeder Person einen eigenen Wert in der Spalte query</translation>
    </message>
    <message>
        <source>Fingers alone</source>
        <translation>Nur Finger</translation>
    </message>
    <message>
        <source>Irises alone</source>
        <translation>Nur Iriden</translation>
    </message>
    <message>
        <source>Iris indexes: hit rate by K</source>
        <translation>Irisindizes: Trefferquote nach K</translation>
    </message>
    <message>
        <source>Grey images have no colour to index.</source>
        <translation>Graustufenbilder haben keine Farbe zum Indizieren.</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Irises retrieved (K)</source>
        <translation>Vorausgewählte Iriden (K)</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Irises</source>
        <translation>Iriden</translation>
    </message>
    <message>
        <source>The subset is the nearest in colour.</source>
        <translation>Die Teilmenge bilden die farblich nächsten.</translation>
    </message>
    <message>
        <source>Grey images have no colour, so reference codes chose the subset.</source>
        <translation>Graustufenbilder haben keine Farbe, daher wählten Referenzcodes die Teilmenge.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>The share of answers that are right. A search answers with its first candidate, if chance reaches that score in under one search in ten.</source>
        <translation>Der Anteil der richtigen Antworten. Eine Suche antwortet mit ihrem ersten Kandidaten, wenn der Zufall diesen Score in weniger als einer von zehn Suchen erreicht.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>The share of mates that are given as the answer.</source>
        <translation>Der Anteil der Gegenstücke, die als Antwort genannt werden.</translation>
    </message>
    <message>
        <source>F-measure</source>
        <translation>F-Maß</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>Das harmonische Mittel aus Präzision und Recall.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The share of mates that come first, whatever their score.</source>
        <translation>Der Anteil der Gegenstücke auf Rang 1, gleich mit welchem Score.</translation>
    </message>
    <message>
        <source>Subset size (share of the gallery)</source>
        <translation>Größe der Teilmenge (Anteil des Bestands)</translation>
    </message>
    <message>
        <source>%1, by subset size</source>
        <translation>%1, nach Größe der Teilmenge</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On file</source>
        <translation>Im Bestand</translation>
    </message>
    <message>
        <source>Nearest %L1</source>
        <translation>Die nächsten %L1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Iris colours</source>
        <translation>Irisfarben</translation>
    </message>
    <message>
        <source>Cb (towards blue)</source>
        <translation>Cb (Richtung Blau)</translation>
    </message>
    <message>
        <source>Cr (towards red)</source>
        <translation>Cr (Richtung Rot)</translation>
    </message>
    <message>
        <source>No iris on file has a colour.</source>
        <translation>Keine Iris im Bestand hat eine Farbe.</translation>
    </message>
    <message>
        <source>A grey or near-infrared query has no colour.</source>
        <translation>Eine Anfrage in Graustufen oder Nahinfrarot hat keine Farbe.</translation>
    </message>
    <message>
        <source>About %L1 of %L2 are drawn.</source>
        <translation>Etwa %L1 von %L2 sind gezeichnet.</translation>
    </message>
    <message>
        <source>the pupil must lie well within the iris&apos;s outer circle</source>
        <translation>die Pupille muss deutlich innerhalb des äußeren Iriskreises liegen</translation>
    </message>
    <message>
        <source>no open eye can be found in it: the eye is closed, too small or too blurred, or it is not an eye. If the iris does show, place its circles by hand (--circles)</source>
        <translation>es ist kein offenes Auge zu finden: das Auge ist geschlossen, zu klein oder zu unscharf, oder es ist kein Auge. Wenn die Iris doch zu sehen ist, setzen Sie ihre Kreise von Hand (--circles)</translation>
    </message>
    <message>
        <source>too little of the iris shows: lids, glare or the image&apos;s edge hide it, or it has no texture</source>
        <translation>von der Iris ist zu wenig zu sehen: Lider, Reflexe oder der Bildrand verdecken sie, oder sie hat keine Textur</translation>
    </message>
    <message>
        <source>it shows a fingerprint, not an eye; give a finger as its position (--position)</source>
        <translation>das Bild zeigt einen Fingerabdruck, kein Auge; geben Sie als Position einen Finger an (--position)</translation>
    </message>
    <message>
        <source>sample %1 is not an iris; check the number against the list</source>
        <translation>Aufnahme %1 ist keine Iris; prüfen Sie die Nummer anhand der Liste</translation>
    </message>
    <message>
        <source>it holds a fingerprint&apos;s minutiae, not an eye; give a finger as its position (--position)</source>
        <translation>die Datei enthält die Minuzien eines Fingerabdrucks, kein Auge; geben Sie als Position einen Finger an (--position)</translation>
    </message>
    <message>
        <source>stored, but not searched: %1</source>
        <translation>gespeichert, aber nicht suchbar: %1</translation>
    </message>
    <message>
        <source>the iris was hard to find; look at its outline, and correct it if need be</source>
        <translation>die Iris war schwer zu finden; sehen Sie sich ihren Umriss an und korrigieren Sie ihn bei Bedarf</translation>
    </message>
    <message>
        <source>it shows an eye, not a fingerprint; give &quot;iris&quot; as its position (--position)</source>
        <translation>das Bild zeigt ein Auge, keinen Fingerabdruck; geben Sie als Position „iris“ an (--position)</translation>
    </message>
    <message>
        <source>quality %1 of 100, %2% visible, %3</source>
        <translation>Qualität %1 von 100, %2 % sichtbar, %3</translation>
    </message>
    <message>
        <source>colour Cb %L1 Cr %L2</source>
        <translation>Farbe Cb %L1 Cr %L2</translation>
    </message>
    <message>
        <source>no colour</source>
        <translation>keine Farbe</translation>
    </message>
    <message>
        <source>enrolled irises that are not searched until their circles are placed by hand: %1</source>
        <translation>erfasste Iriden, die erst durchsucht werden, wenn ihre Kreise von Hand gesetzt sind: %1</translation>
    </message>
    <message>
        <source>this build of Whorl leaves SURF out; choose another method (--iris-method)</source>
        <translation>dieser Build von Whorl enthält kein SURF; wählen Sie ein anderes Verfahren (--iris-method)</translation>
    </message>
    <message>
        <source>it is a grey or near-infrared image and has no colour to narrow the search by, so that step was skipped</source>
        <translation>das Bild ist in Graustufen oder Nahinfrarot und hat keine Farbe zum Eingrenzen der Suche, daher entfiel dieser Schritt</translation>
    </message>
    <message>
        <source>enrolled irises that are grey, and that colour could not rule out: %1</source>
        <translation>erfasste Iriden in Graustufen, die sich nicht nach Farbe aussondern ließen: %1</translation>
    </message>
    <message>
        <source>hashing is for fingerprints, so reference codes chose the irises</source>
        <translation>Hashing ist für Fingerabdrücke, daher wählten Referenzcodes die Iriden vor</translation>
    </message>
    <message>
        <source>hashing is for fingerprints, so no index chose the irises</source>
        <translation>Hashing ist für Fingerabdrücke, daher wählte kein Index die Iriden vor</translation>
    </message>
    <message>
        <source>sample %1 is left out of searches: %2</source>
        <translation>Aufnahme %1 bleibt bei Suchen unberücksichtigt: %2</translation>
    </message>
    <message>
        <source>SURF key points</source>
        <translation>SURF-Merkmalspunkte</translation>
    </message>
    <message>
        <source>SIFT key points</source>
        <translation>SIFT-Merkmalspunkte</translation>
    </message>
    <message>
        <source>Run lengths (GLRLM)</source>
        <translation>Lauflängen (GLRLM)</translation>
    </message>
    <message>
        <source>Iris codes</source>
        <translation>Iriscodes</translation>
    </message>
    <message>
        <source>Union of lists</source>
        <translation>Vereinigung der Listen</translation>
    </message>
    <message>
        <source>Index codes</source>
        <translation>Indexcodes</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>Kombinierter Score</translation>
    </message>
    <message>
        <source>%1 paired</source>
        <translation>%1 Paare</translation>
    </message>
    <message>
        <source>%1 key points</source>
        <translation>%1 Merkmalspunkte</translation>
    </message>
    <message>
        <source>%1% of %L2 bits agree</source>
        <translation>%1 % von %L2 Bits stimmen überein</translation>
    </message>
    <message>
        <source>%L1 prints and irises</source>
        <translation>%L1 Abdrücke und Iriden</translation>
    </message>
    <message>
        <source>one iris</source>
        <translation>1 Iris</translation>
    </message>
    <message>
        <source>one print</source>
        <translation>1 Abdruck</translation>
    </message>
    <message>
        <source>%L1 irises</source>
        <translation>%L1 Iriden</translation>
    </message>
    <message>
        <source>%L1 prints</source>
        <translation>%L1 Abdrücke</translation>
    </message>
    <message>
        <source>it holds %1 prints; pick one by its position (--position), or by its page or record (--part)</source>
        <translation>die Datei enthält %1 Abdrücke; wählen Sie einen nach Position (--position) oder nach Seite oder Datensatz (--part)</translation>
    </message>
    <message>
        <source>palms and joints are not compared yet</source>
        <translation>Handflächen und Fingerglieder werden noch nicht verglichen</translation>
    </message>
    <message>
        <source>the file %1 stays in the case, as sample %2 comes from it too</source>
        <translation>die Datei %1 bleibt im Fall, da auch Aufnahme %2 aus ihr stammt</translation>
    </message>
    <message>
        <source>removed, but fragments may stay in the file until it is next opened in the window or updated, as it could not be rewritten: %1</source>
        <translation>entfernt, aber bis zum nächsten Öffnen im Fenster oder zur nächsten Aktualisierung können Reste in der Datei bleiben, da sie sich nicht neu schreiben ließ: %1</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>the details that came with %1 were removed from the subject too</source>
        <translation>die Angaben, die mit %1 kamen, wurden ebenfalls bei der Person entfernt</translation>
    </message>
    <message>
        <source>there is no investigation &quot;%1&quot;; check its ID</source>
        <translation>es gibt keinen Vorgang „%1“; prüfen Sie die ID</translation>
    </message>
    <message>
        <source>the case has no iris to compare it with</source>
        <translation>der Fall hat keine Iris zum Vergleichen</translation>
    </message>
    <message>
        <source>the case has no print to compare it with</source>
        <translation>der Fall hat keinen Abdruck zum Vergleichen</translation>
    </message>
    <message>
        <source>the case is read-only, so searches are neither saved nor audited</source>
        <translation>der Fall ist schreibgeschützt, daher werden Suchen weder gespeichert noch protokolliert</translation>
    </message>
    <message>
        <source>its smallest file has %L1 bytes, and there is room for %L2</source>
        <translation>die kleinste Datei hat %L1 Bytes, Platz ist für %L2</translation>
    </message>
    <message>
        <source>it holds no image of a fingerprint</source>
        <translation>die Datei enthält kein Bild eines Fingerabdrucks</translation>
    </message>
    <message>
        <source>%1. Images: %2. Ratios: %3. Codecs: %4.</source>
        <translation>%1. Bilder: %2. Faktoren: %3. Codecs: %4.</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>Studie %1</translation>
    </message>
    <message>
        <source>Unsaved study</source>
        <translation>Nicht gespeicherte Studie</translation>
    </message>
    <message>
        <source>that is more than %L1 prints; choose fewer</source>
        <translation>das sind mehr als %L1 Abdrücke; wählen Sie weniger</translation>
    </message>
    <message>
        <source>there are no images here</source>
        <translation>hier gibt es keine Bilder</translation>
    </message>
    <message>
        <source>choose at least one codec and one ratio</source>
        <translation>wählen Sie mindestens einen Codec und einen Faktor</translation>
    </message>
    <message>
        <source>none of the chosen samples is an image of a fingerprint</source>
        <translation>keine der gewählten Aufnahmen ist das Bild eines Fingerabdrucks</translation>
    </message>
    <message>
        <source>already compressed with loss, so left out of the averages</source>
        <translation>schon verlustbehaftet komprimiert, daher nicht in den Mittelwerten</translation>
    </message>
    <message>
        <source>the study was not saved: %1</source>
        <translation>die Studie wurde nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ratio from %2 to %L3</source>
        <translation>„%1“ ist kein Faktor von %2 bis %L3</translation>
    </message>
    <message>
        <source>give from 1 to %1 ratios, as in 10,15,20</source>
        <translation>geben Sie 1 bis %1 Faktoren an, etwa 10,15,20</translation>
    </message>
    <message>
        <source>Learned reconstruction</source>
        <translation>Gelernte Rekonstruktion</translation>
    </message>
    <message>
        <source>it is a learned reconstruction, not an original: it can show ridge detail that the print did not have</source>
        <translation>das ist eine gelernte Rekonstruktion, kein Original: sie kann Leistendetails zeigen, die der Abdruck nicht hatte</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Tented arch</source>
        <translation>Tannenbogen</translation>
    </message>
    <message>
        <source>Left loop</source>
        <translation>Linksschleife</translation>
    </message>
    <message>
        <source>Right loop</source>
        <translation>Rechtsschleife</translation>
    </message>
    <message>
        <source>Whorl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>Nicht klassifiziert</translation>
    </message>
</context>
<context>
    <name>Wsq</name>
    <message>
        <source>it holds more coefficients than its size</source>
        <translation>es enthält mehr Koeffizienten, als seine Größe zulässt</translation>
    </message>
    <message>
        <source>a code has no meaning</source>
        <translation>ein Code hat keine Bedeutung</translation>
    </message>
    <message>
        <source>this is not a WSQ image</source>
        <translation>das ist kein WSQ-Bild</translation>
    </message>
    <message>
        <source>its frame header, its quantiser or its data is missing</source>
        <translation>sein Frame-Header, sein Quantisierer oder seine Daten fehlen</translation>
    </message>
    <message>
        <source>a block&apos;s Huffman table is missing</source>
        <translation>die Huffman-Tabelle eines Blocks fehlt</translation>
    </message>
    <message>
        <source>it holds fewer coefficients than its size</source>
        <translation>es enthält weniger Koeffizienten, als seine Größe verlangt</translation>
    </message>
    <message>
        <source>its filters are missing</source>
        <translation>seine Filter fehlen</translation>
    </message>
    <message>
        <source>a marker is unknown or out of place</source>
        <translation>ein Marker ist unbekannt oder steht an falscher Stelle</translation>
    </message>
    <message>
        <source>the WSQ bit rate must be above 0 and at most %1</source>
        <translation>die WSQ-Bitrate muss über 0 liegen und darf höchstens %1 betragen</translation>
    </message>
    <message>
        <source>the WSQ image is damaged: %1</source>
        <translation>das WSQ-Bild ist beschädigt: %1</translation>
    </message>
    <message>
        <source>its filters have impossible lengths</source>
        <translation>seine Filter haben ungültige Längen</translation>
    </message>
</context>
<context>
    <name>XytText</name>
    <message>
        <source>too long for a list of at most %L1 minutiae.</source>
        <translation>zu lang für eine Liste von höchstens %L1 Minuzien.</translation>
    </message>
    <message>
        <source>line %1: expected x, y, an angle in degrees and a quality, as whole numbers.</source>
        <translation>Zeile %1: erwartet werden x, y, ein Winkel in Grad und eine Qualität, als ganze Zahlen.</translation>
    </message>
    <message>
        <source>the file lists no minutiae.</source>
        <translation>die Datei führt keine Minuzien auf.</translation>
    </message>
</context>
<context>
    <name>whorl::AnalysisStage</name>
    <message>
        <source>Any finger</source>
        <translation>Beliebiger Finger</translation>
    </message>
    <message>
        <source>Notes on the analysis</source>
        <translation>Notizen zur Analyse</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Minutiae: %1 marked, %2 automatic</source>
        <translation>Minuzien: %1 markiert, %2 automatisch</translation>
    </message>
    <message>
        <source>Check the scale: the ridge spacing suggests about %1 ppi.</source>
        <translation>Prüfen Sie den Maßstab: Der Leistenabstand deutet auf etwa %1 ppi hin.</translation>
    </message>
    <message>
        <source>What you add now is orange.</source>
        <translation>Was Sie jetzt hinzufügen, ist orange.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Nächste Spur</translation>
    </message>
    <message>
        <source>Freeze as of value</source>
        <translation>Als brauchbar festschreiben</translation>
    </message>
    <message>
        <source>Freeze and compare</source>
        <translation>Festschreiben, vergleichen</translation>
    </message>
    <message>
        <source>Freeze and go on</source>
        <translation>Festschreiben und weiter</translation>
    </message>
    <message>
        <source>&amp;Minutia</source>
        <translation>&amp;Minuzie</translation>
    </message>
    <message>
        <source>Press on a minutia and drag its direction. Click an automatic one to accept it. G, Y, R grade; B changes type; right button pans.</source>
        <translation>Minuzie drücken, Richtung ziehen. Klick übernimmt automatische. G, Y, R: Stufe; B: Typ; rechte Taste verschiebt.</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>&amp;Bereich</translation>
    </message>
    <message>
        <source>Draw around the mark, or click its corners and then the first again.</source>
        <translation>Umfahren Sie die Spur, oder klicken Sie auf ihre Ecken und zuletzt wieder auf die erste.</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>&amp;Zentrum</translation>
    </message>
    <message>
        <source>Press on the core, and drag towards the opening of its loop.</source>
        <translation>Drücken Sie auf das Zentrum und ziehen Sie zur Öffnung seiner Schleife.</translation>
    </message>
    <message>
        <source>&amp;Delta</source>
        <translation>&amp;Delta</translation>
    </message>
    <message>
        <source>Press on the delta, and drag along one of its arms.</source>
        <translation>Drücken Sie auf das Delta und ziehen Sie entlang eines seiner Schenkel.</translation>
    </message>
    <message>
        <source>Trace a r&amp;idge</source>
        <translation>Leiste &amp;verfolgen</translation>
    </message>
    <message>
        <source>Draw along a ridge, or click along it and double-click its end.</source>
        <translation>Zeichnen Sie eine Papillarleiste nach, oder klicken Sie an ihr entlang und doppelt auf ihr Ende.</translation>
    </message>
    <message>
        <source>C&amp;ount ridges</source>
        <translation>&amp;Leisten zählen</translation>
    </message>
    <message>
        <source>Drag from one point to another. [ and ] correct the count.</source>
        <translation>Ziehen Sie von einem Punkt zu einem anderen. [ und ] korrigieren die Zahl.</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
    <message>
        <source>Click where the note belongs, or on one to reword it.</source>
        <translation>Klicken Sie an die Stelle für die Notiz, oder auf eine Notiz, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Gabelung</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Eher sicher</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Fraglich</translation>
    </message>
    <message>
        <source>For the chosen point and the next ones. For one point alone: B, and G, Y or R.</source>
        <translation>Für den gewählten Punkt und die folgenden. Für einen einzelnen Punkt: B sowie G, Y oder R.</translation>
    </message>
    <message>
        <source>Change the point&apos;s t&amp;ype</source>
        <translation>&amp;Typ des Punkts wechseln</translation>
    </message>
    <message>
        <source>Grade it green</source>
        <translation>Grün einstufen</translation>
    </message>
    <message>
        <source>Grade it yellow</source>
        <translation>Gelb einstufen</translation>
    </message>
    <message>
        <source>Grade it red</source>
        <translation>Rot einstufen</translation>
    </message>
    <message>
        <source>&amp;Turn the direction round</source>
        <translation>&amp;Richtung umkehren</translation>
    </message>
    <message>
        <source>&amp;Accept the automatic minutia</source>
        <translation>A&amp;utomatische Minuzie übernehmen</translation>
    </message>
    <message>
        <source>Accept a&amp;ll automatic</source>
        <translation>&amp;Alle automatischen übernehmen</translation>
    </message>
    <message>
        <source>One ridge more</source>
        <translation>Eine Leiste mehr</translation>
    </message>
    <message>
        <source>One ridge fewer</source>
        <translation>Eine Leiste weniger</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>Lö&amp;schen</translation>
    </message>
    <message>
        <source>Enhancement</source>
        <translation>Aufbereitung</translation>
    </message>
    <message>
        <source>Add step: %1</source>
        <translation>Schritt hinzufügen: %1</translation>
    </message>
    <message>
        <source>Without its &amp;steps</source>
        <translation>&amp;Ohne Schritte</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Schritt nach oben</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Schritt nach unten</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Go to the steps</source>
        <translation>Zu den Schritten</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Assessment</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Brauchbarkeit</translation>
    </message>
    <message>
        <source>Finger or palm</source>
        <translation>Finger oder Handfläche</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Go to the assessment</source>
        <translation>Zur Bewertung</translation>
    </message>
    <message>
        <source>Analyse a&amp;gain</source>
        <translation>N&amp;eu analysieren</translation>
    </message>
</context>
<context>
    <name>whorl::BackupActions</name>
    <message>
        <source>&amp;Back up the case</source>
        <translation>Fall &amp;sichern</translation>
    </message>
    <message>
        <source>Back up the case &amp;to…</source>
        <translation>Fall sichern &amp;unter…</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sicherung läuft</translation>
    </message>
    <message>
        <source>Back up the case</source>
        <translation>Fall sichern</translation>
    </message>
    <message>
        <source>Whorl cases (*.whorl)</source>
        <translation>Whorl-Fälle (*.whorl)</translation>
    </message>
    <message>
        <source>Backed up to %1, and the copy is whole.</source>
        <translation>Gesichert in %1; die Kopie ist unversehrt.</translation>
    </message>
    <message>
        <source>Backed up to %1, which is damaged (%2). Keep the earlier backups, and check the case.</source>
        <translation>Gesichert in %1, aber die Kopie ist beschädigt (%2). Behalten Sie die früheren Sicherungen und prüfen Sie den Fall.</translation>
    </message>
</context>
<context>
    <name>whorl::CandidatePanel</name>
    <message>
        <source>Iris %L1 (%2)</source>
        <translation>Iris %L1 (%2)</translation>
    </message>
    <message>
        <source>Print %L1 (%2)</source>
        <translation>Abdruck %L1 (%2)</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>⚠ Traits disagree</source>
        <translation>⚠ Einzelvergleiche uneinig</translation>
    </message>
    <message>
        <source>★ Notable</source>
        <translation>★ Auffällig</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>synthetisch</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Summary of the search</source>
        <translation>Zusammenfassung der Suche</translation>
    </message>
    <message>
        <source>A score ranks candidates; it is not a probability. Someone who is not listed is not excluded.</source>
        <translation>Ein Score ordnet die Kandidaten; er ist keine Wahrscheinlichkeit. Wer nicht aufgelistet ist, ist damit nicht ausgeschlossen.</translation>
    </message>
    <message>
        <source>No candidates.</source>
        <translation>Keine Kandidaten.</translation>
    </message>
    <message>
        <source>Candidates appear here, best first.</source>
        <translation>Hier erscheinen die Kandidaten, der beste zuerst.</translation>
    </message>
</context>
<context>
    <name>whorl::CanvasControls</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual pixels</source>
        <translation>&amp;Pixelgenau</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>&amp;Upright</source>
        <translation>&amp;Aufrecht</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation>&amp;Invertieren</translation>
    </message>
    <message>
        <source>Measure a &amp;distance</source>
        <translation>Abstand &amp;messen</translation>
    </message>
    <message>
        <source>&amp;Minutiae</source>
        <translation>&amp;Minuzien</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minuzien</translation>
    </message>
    <message>
        <source>Circle: ending. Square: bifurcation. Triangle: trifurcation. Cross: crossover.
Bold: good quality. Thin: fair. Dotted: poor.</source>
        <translation>Kreis: Leistenende. Quadrat: Gabelung. Dreieck: Dreifachgabelung. Kreuz: Kreuzung.
Fett: gute Qualität. Dünn: mittlere. Gepunktet: schlechte.</translation>
    </message>
    <message>
        <source>&amp;Paired minutiae</source>
        <translation>Mi&amp;nuzienpaare</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>The same number in both prints marks a pair that the matcher found.
In irises, dots mark bits that agree, and crosses those that do not.</source>
        <translation>Dieselbe Nummer in beiden Abdrücken kennzeichnet ein Paar, das der Matcher gefunden hat.
Bei Iriden stehen Punkte für übereinstimmende Bits und Kreuze für abweichende.</translation>
    </message>
    <message>
        <source>&amp;Cores and deltas</source>
        <translation>&amp;Zentren und Deltas</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Zentren</translation>
    </message>
    <message>
        <source>Double ring: core. Large triangle: delta.</source>
        <translation>Doppelring: Zentrum. Großes Dreieck: Delta.</translation>
    </message>
    <message>
        <source>Ridge &amp;flow</source>
        <translation>&amp;Leistenfluss</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Strokes run along the ridges.</source>
        <translation>Die Striche verlaufen entlang der Papillarleisten.</translation>
    </message>
    <message>
        <source>&amp;Quality map</source>
        <translation>&amp;Qualitätskarte</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Plain blue: clear. Hatched: doubtful. Cross-hatched: poor.</source>
        <translation>Einfarbig blau: deutlich. Schraffiert: fraglich. Kreuzschraffiert: schlecht.</translation>
    </message>
    <message>
        <source>&amp;Enhanced ridges</source>
        <translation>&amp;Aufbereitete Leisten</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Aufbereitet</translation>
    </message>
    <message>
        <source>The ridges as the extractor recovered them, in place of the original.</source>
        <translation>Die Papillarleisten, wie die Merkmalsextraktion sie ermittelt hat, anstelle des Originals.</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>&amp;Skelett</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>The centre line of each ridge.</source>
        <translation>Die Mittellinie jeder Papillarleiste.</translation>
    </message>
    <message>
        <source>Ridge cou&amp;nts</source>
        <translation>Leis&amp;tenzahlen</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>Ridges crossed between minutiae, and from core to delta. Zoom in for more.</source>
        <translation>Gekreuzte Leisten zwischen Minuzien und vom Zentrum zum Delta. Beim Vergrößern erscheinen mehr.</translation>
    </message>
    <message>
        <source>Ridge &amp;length and curvature</source>
        <translation>Leistenlänge und &amp;Krümmung</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Each ridge&apos;s length, and how much it bends in a millimetre. Zoom in for more.</source>
        <translation>Die Länge jeder Leiste und ihre Krümmung je Millimeter. Beim Vergrößern erscheinen mehr.</translation>
    </message>
    <message>
        <source>P&amp;ores</source>
        <translation>&amp;Poren</translation>
    </message>
    <message>
        <source>Pores</source>
        <translation>Poren</translation>
    </message>
    <message>
        <source>Ring: closed pore. Ring with a gap: open pore. Needs 1000 ppi.</source>
        <translation>Ring: geschlossene Pore. Ring mit Lücke: offene Pore. Erfordert 1000 ppi.</translation>
    </message>
    <message>
        <source>&amp;Iris outline</source>
        <translation>&amp;Irisumriss</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>The pupil and iris, the lids (dashed), what is not compared (hatched), and the iris unwrapped.</source>
        <translation>Pupille und Iris, die Lider (gestrichelt), nicht Verglichenes (schraffiert) und die abgewickelte Iris.</translation>
    </message>
    <message>
        <source>&amp;Hide all overlays</source>
        <translation>Alle &amp;Einblendungen verbergen</translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation>Alle aus</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Bildfläche</translation>
    </message>
</context>
<context>
    <name>whorl::CanvasWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>E&amp;inblendungen</translation>
    </message>
</context>
<context>
    <name>whorl::CardDesk</name>
    <message>
        <source>Queue of cards</source>
        <translation>Warteschlange der Blätter</translation>
    </message>
    <message>
        <source>Drop scanned cards here</source>
        <translation>Gescannte Zehnfingerabdruckblätter hier ablegen</translation>
    </message>
    <message>
        <source>TIFF, JPEG, PNG, BMP or PDF, any way up and many pages to a file. Each card is found, cut and checked while you type the last one&apos;s ID.</source>
        <translation>TIFF, JPEG, PNG, BMP oder PDF, in beliebiger Lage, auch mehrseitig. Jedes Blatt wird gefunden, zerlegt und geprüft, während Sie die ID des vorigen eingeben.</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Überwacht: %1</translation>
    </message>
    <message>
        <source>The history will record that you enrolled it all the same.</source>
        <translation>Das Protokoll hält fest, dass Sie es trotzdem erfasst haben.</translation>
    </message>
    <message>
        <source>It is the same person</source>
        <translation>Es ist dieselbe Person</translation>
    </message>
    <message>
        <source>Enrol it as it is</source>
        <translation>Trotzdem erfassen</translation>
    </message>
    <message>
        <source>&amp;Add cards…</source>
        <translation>Blätter &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add scanned cards, or their manifest</source>
        <translation>Gescannte Blätter oder ihre Dateiliste hinzufügen</translation>
    </message>
    <message>
        <source>Scans and manifests (*.tif *.tiff *.jpg *.jpeg *.png *.bmp *.pdf *.csv);;All files (*)</source>
        <translation>Scans und Dateilisten (*.tif *.tiff *.jpg *.jpeg *.png *.bmp *.pdf *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add a f&amp;older of cards…</source>
        <translation>Ordner &amp;mit Blättern…</translation>
    </message>
    <message>
        <source>Add a folder of scanned cards</source>
        <translation>Ordner mit gescannten Blättern hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>Ordner überwa&amp;chen…</translation>
    </message>
    <message>
        <source>The folder that the scanner writes to</source>
        <translation>Der Ordner, in den der Scanner schreibt</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>Überwachung &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation>Aus der &amp;Warteschlange entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <translation>&amp;Nächstes Blatt</translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <translation>&amp;Voriges Blatt</translation>
    </message>
    <message>
        <source>Use &amp;file names as the missing IDs</source>
        <translation>&amp;Dateinamen als fehlende IDs verwenden</translation>
    </message>
    <message>
        <source>Remove the pages without a &amp;card</source>
        <translation>&amp;Seiten ohne Blatt entfernen</translation>
    </message>
    <message>
        <source>&amp;Enrol the clean cards</source>
        <translation>&amp;Einwandfreie erfassen</translation>
    </message>
    <message>
        <source>Accept and &amp;go on</source>
        <translation>Annehmen und wei&amp;ter</translation>
    </message>
    <message>
        <source>Put &amp;in order</source>
        <translation>&amp;Ordnen</translation>
    </message>
    <message>
        <source>Exchange the rolled thumbs</source>
        <translation>Abgerollte Daumen tauschen</translation>
    </message>
    <message>
        <source>Exchange %1 and %2</source>
        <translation>%1 und %2 tauschen</translation>
    </message>
    <message>
        <source>Exchange the plain thumbs</source>
        <translation>Flache Daumen tauschen</translation>
    </message>
    <message>
        <source>Use &amp;the ID on file</source>
        <translation>&amp;ID aus dem Bestand verwenden</translation>
    </message>
    <message>
        <source>Use that ID</source>
        <translation>Diese ID verwenden</translation>
    </message>
    <message>
        <source>Code as amputated (&amp;XX)</source>
        <translation>Als amputiert codieren (&amp;XX)</translation>
    </message>
    <message>
        <source>Code as unable to print (&amp;UP)</source>
        <translation>Als nicht abnehmbar codieren (&amp;UP)</translation>
    </message>
    <message>
        <source>Un&amp;do</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Resolution and la&amp;yout…</source>
        <translation>&amp;Auflösung und Vordruck…</translation>
    </message>
    <message>
        <source>Draw a &amp;layout on this page…</source>
        <translation>Vordruck auf dieser Seite &amp;zeichnen…</translation>
    </message>
    <message>
        <source>&amp;Next block</source>
        <translation>&amp;Nächstes Feld</translation>
    </message>
    <message>
        <source>&amp;Previous block</source>
        <translation>&amp;Voriges Feld</translation>
    </message>
    <message>
        <source>Move the box &amp;left</source>
        <translation>Rahmen nach &amp;links</translation>
    </message>
    <message>
        <source>Move the box &amp;right</source>
        <translation>Rahmen nach &amp;rechts</translation>
    </message>
    <message>
        <source>Move the box &amp;up</source>
        <translation>Rahmen nach &amp;oben</translation>
    </message>
    <message>
        <source>Move the box &amp;down</source>
        <translation>Rahmen nach &amp;unten</translation>
    </message>
    <message>
        <source>Make the box narrower</source>
        <translation>Rahmen schmaler</translation>
    </message>
    <message>
        <source>Make the box wider</source>
        <translation>Rahmen breiter</translation>
    </message>
    <message>
        <source>Make the box shorter</source>
        <translation>Rahmen niedriger</translation>
    </message>
    <message>
        <source>Make the box taller</source>
        <translation>Rahmen höher</translation>
    </message>
    <message>
        <source>Turn the box &amp;anticlockwise</source>
        <translation>Rahmen &amp;gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn the box &amp;clockwise</source>
        <translation>Rahmen &amp;im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>&amp;Enrol it as another finger…</source>
        <translation>Als anderen &amp;Finger erfassen…</translation>
    </message>
    <message>
        <source>Leave it &amp;out</source>
        <translation>&amp;Auslassen</translation>
    </message>
    <message>
        <source>Put it &amp;back as it was found</source>
        <translation>Auf den gefundenen &amp;Stand zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>&amp;Feld</translation>
    </message>
    <message>
        <source>Resolution and layout</source>
        <translation>Auflösung und Vordruck</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>So einlesen</translation>
    </message>
    <message>
        <source>Pixels per inch</source>
        <translation>Pixel je Zoll</translation>
    </message>
    <message>
        <source>By the card&apos;s size</source>
        <translation>Nach der Blattgröße</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Vordruck</translation>
    </message>
    <message>
        <source>The one that fits best</source>
        <translation>Der am besten passende</translation>
    </message>
    <message>
        <source>That is not a scanner&apos;s resolution.</source>
        <translation>Das ist keine Auflösung eines Scanners.</translation>
    </message>
    <message>
        <source>Enrol block %1 as another finger</source>
        <translation>Feld %1 als anderen Finger erfassen</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>It shows the</source>
        <translation>Es zeigt</translation>
    </message>
    <message>
        <source>The block that has that position takes this one&apos;s.</source>
        <translation>Das Feld mit jener Position erhält die Position dieses Felds.</translation>
    </message>
    <message>
        <source>Saved the layout as %1.</source>
        <translation>Vordruck als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>whorl::CardForm</name>
    <message>
        <source>For elimination only</source>
        <translation>Nur zum Berechtigtenabgleich</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <translation>Personen-ID</translation>
    </message>
    <message>
        <source>Type it, then Enter</source>
        <translation>ID, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Geburtsdatum</translation>
    </message>
    <message>
        <source>YYYY-MM-DD, optional</source>
        <translation>JJJJ-MM-TT, optional</translation>
    </message>
    <message>
        <source>Date taken</source>
        <translation>Abgenommen am</translation>
    </message>
    <message>
        <source>give the subject&apos;s ID</source>
        <translation>geben Sie die Personen-ID an</translation>
    </message>
</context>
<context>
    <name>whorl::CardPanel</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 ⚠ is %2</source>
        <translation>%1 ⚠ ist %2</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>The card&apos;s header</source>
        <translation>Kopf des Blatts</translation>
    </message>
    <message>
        <source>The card&apos;s prints</source>
        <translation>Abdrücke des Blatts</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Reading the card…</source>
        <translation>Blatt wird gelesen…</translation>
    </message>
    <message>
        <source>Perhaps crossed</source>
        <translation>Evtl. vertauscht</translation>
    </message>
    <message>
        <source>%1 at %2 ppi.</source>
        <translation>%1 mit %2 ppi.</translation>
    </message>
</context>
<context>
    <name>whorl::CardStack</name>
    <message>
        <source>Adding cards</source>
        <translation>Blätter werden hinzugefügt</translation>
    </message>
    <message>
        <source>Enrolling cards</source>
        <translation>Blätter werden erfasst</translation>
    </message>
    <message>
        <source>Cards held in the queue for review: %L1.</source>
        <translation>Zur Durchsicht in der Warteschlange zurückgehaltene Blätter: %L1.</translation>
    </message>
    <message>
        <source>Enrolled the card of %1.</source>
        <translation>Blatt von %1 erfasst.</translation>
    </message>
    <message>
        <source>Cards enrolled: %L1.</source>
        <translation>Erfasste Blätter: %L1.</translation>
    </message>
    <message>
        <source>Enrolling…</source>
        <translation>Wird erfasst…</translation>
    </message>
    <message>
        <source>No card: passed over</source>
        <translation>Kein Blatt: übergangen</translation>
    </message>
    <message>
        <source>⚠ Cannot be enrolled</source>
        <translation>⚠ Nicht erfassbar</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>✓ Was enrolled already</source>
        <translation>✓ War schon erfasst</translation>
    </message>
    <message>
        <source>Clean; needs an ID</source>
        <translation>Einwandfrei; ID fehlt</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Einwandfrei</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
</context>
<context>
    <name>whorl::CaseOpener</name>
    <message>
        <source>&amp;New case…</source>
        <translation>&amp;Neuer Fall…</translation>
    </message>
    <message>
        <source>&amp;Open case…</source>
        <translation>Fall ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;demo case</source>
        <translation>&amp;Demofall öffnen</translation>
    </message>
    <message>
        <source>&amp;Close case</source>
        <translation>F&amp;all schließen</translation>
    </message>
    <message>
        <source>Preparing the case</source>
        <translation>Fall wird vorbereitet</translation>
    </message>
    <message>
        <source>Updating templates</source>
        <translation>Templates werden aktualisiert</translation>
    </message>
    <message>
        <source>Whorl cases (*.whorl)</source>
        <translation>Whorl-Fälle (*.whorl)</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Neuer Fall</translation>
    </message>
    <message>
        <source>case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Open case</source>
        <translation>Fall öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The case&apos;s templates are up to date.</source>
        <translation>Die Templates des Falls sind aktuell.</translation>
    </message>
</context>
<context>
    <name>whorl::CodecComparison</name>
    <message>
        <source>Compressing</source>
        <translation>Kompression läuft</translation>
    </message>
    <message>
        <source>%1: the file has changed since the study</source>
        <translation>%1: die Datei hat sich seit der Studie geändert</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>Differenz × %1</translation>
    </message>
</context>
<context>
    <name>whorl::ComparisonBar</name>
    <message>
        <source>&amp;Codecs</source>
        <translation>&amp;Codecs</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>Kompressionsfaktor</translation>
    </message>
    <message>
        <source> : 1</source>
        <translation> : 1</translation>
    </message>
    <message>
        <source>Exact compression ratio</source>
        <translation>Genauer Kompressionsfaktor</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Compress &amp;less</source>
        <translation>&amp;Schwächer komprimieren</translation>
    </message>
    <message>
        <source>Compress &amp;more</source>
        <translation>Stärker &amp;komprimieren</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>Flic&amp;ker</source>
        <translation>&amp;Blinken</translation>
    </message>
    <message>
        <source>&amp;Wipe</source>
        <translation>Sc&amp;hieber</translation>
    </message>
    <message>
        <source>Amplified di&amp;fference</source>
        <translation>&amp;Verstärkte Differenz</translation>
    </message>
    <message>
        <source>× </source>
        <translation>× </translation>
    </message>
    <message>
        <source>Gain of the difference</source>
        <translation>Verstärkung der Differenz</translation>
    </message>
    <message>
        <source>Place of the wipe</source>
        <translation>Stellung des Schiebers</translation>
    </message>
    <message>
        <source>Codecs</source>
        <translation>Codecs</translation>
    </message>
</context>
<context>
    <name>whorl::ComparisonPage</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Figures by codec</source>
        <translation>Kennzahlen je Codec</translation>
    </message>
    <message>
        <source>Show the &amp;atoms at the centre</source>
        <translation>Atome &amp;in der Bildmitte zeigen</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Its change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Kind of spectrum</source>
        <translation>Art des Spektrums</translation>
    </message>
    <message>
        <source>Original, already lossy · %1</source>
        <translation>Original, schon verlustbehaftet · %1</translation>
    </message>
    <message>
        <source>Original · %1</source>
        <translation>Original · %1</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>läuft…</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>%L1:1</source>
        <translation>%L1:1</translation>
    </message>
    <message>
        <source>No file at %L1:1: %2.</source>
        <translation>Keine Datei bei %L1:1: %2.</translation>
    </message>
    <message>
        <source>○ kept, × lost, □ invented: within %1 pixels at 500 ppi and %2°.</source>
        <translation>○ erhalten, × verloren, □ erfunden: innerhalb von %1 Pixeln bei 500 ppi und %2°.</translation>
    </message>
</context>
<context>
    <name>whorl::ComparisonStage</name>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Name a person to compare with (Ctrl+Shift+P), or search everyone on file (R).</source>
        <translation>Benennen Sie eine Person für den Vergleich (Strg+Umschalt+P) oder durchsuchen Sie den ganzen Bestand (R).</translation>
    </message>
    <message>
        <source>This print has been removed from the case.</source>
        <translation>Dieser Abdruck wurde aus dem Fall entfernt.</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paare: %1</translation>
    </message>
    <message>
        <source>Blind verification: the first examination is withheld until you decide.</source>
        <translation>Blinde Verifizierung: Die Erstuntersuchung bleibt verborgen, bis Sie entschieden haben.</translation>
    </message>
    <message>
        <source>It is the mark&apos;s mirror image that matched. To compare, add a Mirror step in Analysis.</source>
        <translation>Der Kandidat wurde mit dem Spiegelbild der Spur gefunden. Fügen Sie zum Vergleichen unter „Analyse“ den Schritt „Spiegeln“ hinzu.</translation>
    </message>
    <message>
        <source>Click a point in each pane to pair them, or press F2 to use the keys. Delete takes a pair back; M hides your markup.</source>
        <translation>Je ein Klick in beide Bilder bildet ein Paar; mit F2 geht es per Tastatur. Entf nimmt es zurück; M verbirgt Ihre Markierung.</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Nächste Spur</translation>
    </message>
    <message>
        <source>That was the last candidate. Nobody has been excluded.</source>
        <translation>Das war der letzte Kandidat. Niemand wurde ausgeschlossen.</translation>
    </message>
    <message>
        <source>That was their last impression. To exclude them, press 5.</source>
        <translation>Das war der letzte Abdruck dieser Person. Um sie auszuschließen, drücken Sie 5.</translation>
    </message>
    <message>
        <source>An exclusion is of the whole person, so here are all their impressions. Press 5 again when you have compared them.</source>
        <translation>Ein Ausschluss gilt für die ganze Person, daher sehen Sie hier alle ihre Abdrücke. Drücken Sie erneut 5, wenn Sie sie verglichen haben.</translation>
    </message>
    <message>
        <source>%1. Your own pairs: %2. Kept from the matcher&apos;s: %3.</source>
        <translation>%1. Eigene Paare: %2. Von den vorgeschlagenen übernommen: %3.</translation>
    </message>
    <message>
        <source>Impressions that you have seen: %1 of %2. The conclusion lists them.</source>
        <translation>Von Ihnen gesichtete Abdrücke: %1 von %2. Das Ergebnis führt sie auf.</translation>
    </message>
    <message>
        <source>&amp;Name a person…</source>
        <translation>P&amp;erson benennen…</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;All impressions of this person</source>
        <translation>Alle Abdrücke &amp;dieser Person</translation>
    </message>
    <message>
        <source>Ne&amp;xt print</source>
        <translation>&amp;Nächster Abdruck</translation>
    </message>
    <message>
        <source>&amp;Previous print</source>
        <translation>&amp;Voriger Abdruck</translation>
    </message>
    <message>
        <source>Move the panes to&amp;gether</source>
        <translation>Bilder &amp;gemeinsam bewegen</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Gekoppelt</translation>
    </message>
    <message>
        <source>&amp;Turn the print to fit</source>
        <translation>Abd&amp;ruck ausrichten</translation>
    </message>
    <message>
        <source>Turned to fit</source>
        <translation>Ausgerichtet</translation>
    </message>
    <message>
        <source>The mark without its steps</source>
        <translation>Die Spur ohne ihre Schritte</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>&amp;Flicker between the two</source>
        <translation>&amp;Zwischen beiden blinken</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>&amp;Overlay the two</source>
        <translation>&amp;Beide überlagern</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>S&amp;uggest pairs</source>
        <translation>&amp;Paare vorschlagen</translation>
    </message>
    <message>
        <source>Pairs suggested: %1, with dashed rings. Check each; Ctrl+Z takes them back.</source>
        <translation>Vorgeschlagene Paare: %1, mit gestrichelten Ringen. Prüfen Sie jedes; Strg+Z nimmt sie zurück.</translation>
    </message>
    <message>
        <source>The matcher has no more pairs to suggest.</source>
        <translation>Der Matcher hat keine weiteren Paare vorzuschlagen.</translation>
    </message>
    <message>
        <source>Pair with the &amp;keys, or change pane</source>
        <translation>Per &amp;Tastatur paaren oder Bild wechseln</translation>
    </message>
    <message>
        <source>&amp;Delete the pair</source>
        <translation>Paar &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Clear pairs</source>
        <translation>&amp;Alle Paare löschen</translation>
    </message>
    <message>
        <source>No &amp;match on this impression</source>
        <translation>&amp;Keine Übereinstimmung mit diesem Abdruck</translation>
    </message>
    <message>
        <source>No match on this print (Space)</source>
        <translation>Abdruck passt nicht (Leertaste)</translation>
    </message>
</context>
<context>
    <name>whorl::CompressionView</name>
    <message>
        <source>One print</source>
        <translation>Ein Abdruck</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>What to compare on</source>
        <translation>Woran verglichen wird</translation>
    </message>
    <message>
        <source>Compare the codecs at equal bytes</source>
        <translation>Codecs bei gleicher Dateigröße vergleichen</translation>
    </message>
    <message>
        <source>Open or drop a print, or pick one in the gallery, to see it beside its WSQ, JPEG, JPEG 2000, AVIF and sparse reconstructions. The original is never changed.</source>
        <translation>Öffnen Sie einen Abdruck, legen Sie ihn hier ab oder wählen Sie ihn im Bestand. Er erscheint neben seinen Rekonstruktionen aus WSQ, JPEG, JPEG 2000, AVIF und Sparse. Das Original wird nie verändert.</translation>
    </message>
    <message>
        <source>&amp;Open a print…</source>
        <translation>&amp;Abdruck öffnen…</translation>
    </message>
    <message>
        <source>Compare the codecs on a print</source>
        <translation>Codecs an einem Abdruck vergleichen</translation>
    </message>
    <message>
        <source>Switch between one print and the stud&amp;y</source>
        <translation>&amp;Zwischen Einzelabdruck und Studie wechseln</translation>
    </message>
    <message>
        <source>&amp;Resolution, page or raw size…</source>
        <translation>Auflösung, Seite oder &amp;Rohbildgröße…</translation>
    </message>
    <message>
        <source>New &amp;study…</source>
        <translation>Ne&amp;ue Studie…</translation>
    </message>
    <message>
        <source>&amp;Train a dictionary…</source>
        <translation>Wörterbuch &amp;trainieren…</translation>
    </message>
    <message>
        <source>&amp;Use a dictionary file…</source>
        <translation>&amp;Wörterbuchdatei verwenden…</translation>
    </message>
    <message>
        <source>Keep the &amp;dictionary in the case</source>
        <translation>Wörterbuch im &amp;Fall ablegen</translation>
    </message>
    <message>
        <source>E&amp;xport this figure…</source>
        <translation>&amp;Diese Darstellung exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export all figures…</source>
        <translation>Alle Darstellungen &amp;exportieren…</translation>
    </message>
</context>
<context>
    <name>whorl::ConversionDialog</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Convert or compress an image</source>
        <translation>Bild umwandeln oder komprimieren</translation>
    </message>
    <message>
        <source>&amp;Resolution, page or raw size…</source>
        <translation>&amp;Auflösung, Seite oder Rohbildgröße…</translation>
    </message>
    <message>
        <source>From a f&amp;ile…</source>
        <translation>Aus &amp;Datei…</translation>
    </message>
    <message>
        <source>Reduce to &amp;500 ppi, in grey</source>
        <translation>Auf &amp;500 ppi in Graustufen reduzieren</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>Convert or compress %1</source>
        <translation>%1 umwandeln oder komprimieren</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Bitrate</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>TIFF</source>
        <translation>TIFF</translation>
    </message>
    <message>
        <source>JPEG 2000, lossless</source>
        <translation>JPEG 2000, verlustfrei</translation>
    </message>
    <message>
        <source>BMP</source>
        <translation>BMP</translation>
    </message>
    <message>
        <source>PGM</source>
        <translation>PGM</translation>
    </message>
    <message>
        <source>Raw grey</source>
        <translation>Rohbild, grau</translation>
    </message>
    <message>
        <source>WSQ, lossy</source>
        <translation>WSQ, verlustbehaftet</translation>
    </message>
    <message>
        <source>JPEG 2000, lossy</source>
        <translation>JPEG 2000, verlustbehaftet</translation>
    </message>
    <message>
        <source>JPEG, lossy</source>
        <translation>JPEG, verlustbehaftet</translation>
    </message>
    <message>
        <source>AVIF, lossy</source>
        <translation>AVIF, verlustbehaftet</translation>
    </message>
    <message>
        <source>Sparse, a learned reconstruction</source>
        <translation>Sparse, eine gelernte Rekonstruktion</translation>
    </message>
    <message>
        <source>Sparse classic, a learned reconstruction</source>
        <translation>Sparse classic, eine gelernte Rekonstruktion</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Compress by</source>
        <translation>Komprimieren nach</translation>
    </message>
    <message>
        <source>Amount of compression</source>
        <translation>Stärke der Kompression</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>Compression:</source>
        <translation>Kompression:</translation>
    </message>
    <message>
        <source>Dictionary:</source>
        <translation>Wörterbuch:</translation>
    </message>
    <message>
        <source>Usual practice: WSQ at 15:1 for 500 ppi, JPEG 2000 at 10:1 for 1000 ppi, and no loss at all for a mark.</source>
        <translation>Üblich sind WSQ mit 15:1 bei 500 ppi und JPEG 2000 mit 10:1 bei 1000 ppi; Spuren bleiben stets verlustfrei.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Only page or record %1 is saved.</source>
        <translation>Nur Seite oder Datensatz %1 wird gespeichert.</translation>
    </message>
    <message>
        <source>Its resolution is taken as %1 ppi.</source>
        <translation>Als Auflösung werden %1 ppi angenommen.</translation>
    </message>
    <message>
        <source> : 1</source>
        <translation> : 1</translation>
    </message>
    <message>
        <source> bits a pixel</source>
        <translation> Bit je Pixel</translation>
    </message>
    <message>
        <source>Save the image</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>For this format the name must end in .%1</source>
        <translation>Bei diesem Format muss der Name auf .%1 enden</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>Hinweis: %1.</translation>
    </message>
</context>
<context>
    <name>whorl::DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a name in the first column.</source>
        <translation>„%1“ braucht einen Namen in der ersten Spalte.</translation>
    </message>
    <message>
        <source>There are two details called &quot;%1&quot;.</source>
        <translation>Es gibt zwei Angaben namens „%1“.</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Angaben zu %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Type in the last row to add a detail; clear a value to remove it.</source>
        <translation>In der letzten Zeile fügen Sie eine Angabe hinzu; leeren Sie einen Wert, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Not missing</source>
        <translation>Fehlt nicht</translation>
    </message>
    <message>
        <source>Amputated (XX)</source>
        <translation>Amputiert (XX)</translation>
    </message>
    <message>
        <source>Unable to print (UP)</source>
        <translation>Nicht abnehmbar (UP)</translation>
    </message>
</context>
<context>
    <name>whorl::DictionaryField</name>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Whorl dictionaries (*.%1)</source>
        <translation>Whorl-Wörterbücher (*.%1)</translation>
    </message>
    <message>
        <source>Use a dictionary</source>
        <translation>Wörterbuch verwenden</translation>
    </message>
    <message>
        <source>The case now keeps the dictionary.</source>
        <translation>Das Wörterbuch ist jetzt im Fall abgelegt.</translation>
    </message>
    <message>
        <source>Shipped dictionary</source>
        <translation>Mitgeliefertes Wörterbuch</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>whorl::DocumentMenu</name>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Ausgeben</translation>
    </message>
    <message>
        <source>&amp;Report of the investigation…</source>
        <translation>Bericht &amp;zum Vorgang…</translation>
    </message>
    <message>
        <source>Court &amp;chart of this mark…</source>
        <translation>&amp;Vergleichstafel dieser Spur…</translation>
    </message>
    <message>
        <source>This mark at &amp;true size…</source>
        <translation>Diese Spur in &amp;Originalgröße…</translation>
    </message>
    <message>
        <source>This mark as &amp;ANSI/NIST…</source>
        <translation>&amp;Diese Spur als ANSI/NIST…</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>Bericht ausgeben</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>report-%1</source>
        <translation>Bericht-%1</translation>
    </message>
    <message>
        <source>Write the court chart</source>
        <translation>Vergleichstafel ausgeben</translation>
    </message>
    <message>
        <source>chart-%1</source>
        <translation>Vergleichstafel-%1</translation>
    </message>
    <message>
        <source>Write the mark at true size</source>
        <translation>Spur in Originalgröße ausgeben</translation>
    </message>
    <message>
        <source>true-size-%1</source>
        <translation>Originalgröße-%1</translation>
    </message>
</context>
<context>
    <name>whorl::DocumentWriter</name>
    <message>
        <source>Writing the PDF</source>
        <translation>PDF wird geschrieben</translation>
    </message>
    <message>
        <source>Another PDF is still being written.</source>
        <translation>Eine andere PDF-Datei wird noch geschrieben.</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
</context>
<context>
    <name>whorl::EnrolQueue</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>whorl::EnrolView</name>
    <message>
        <source>S&amp;witch between prints and cards</source>
        <translation>&amp;Zwischen Abdrücken und Blättern wechseln</translation>
    </message>
    <message>
        <source>Listing files</source>
        <translation>Dateien werden aufgelistet</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Art der Datei</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Abdrücke</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Car&amp;ds</source>
        <translation>&amp;Blätter</translation>
    </message>
    <message>
        <source>Cards (%L1)</source>
        <translation>Blätter (%L1)</translation>
    </message>
</context>
<context>
    <name>whorl::EvaluateView</name>
    <message>
        <source>&amp;Evaluate…</source>
        <translation>&amp;Messen…</translation>
    </message>
    <message>
        <source>E&amp;xport this figure…</source>
        <translation>&amp;Diese Darstellung exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;all figures…</source>
        <translation>&amp;Alle Darstellungen exportieren…</translation>
    </message>
    <message>
        <source>Show the &amp;mate or the rival</source>
        <translation>&amp;Gegenstück oder Konkurrenten zeigen</translation>
    </message>
    <message>
        <source>&amp;Close the pair</source>
        <translation>&amp;Paar schließen</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>Measure searches on samples whose owners you know</source>
        <translation>Suchen an Aufnahmen bekannter Personen messen</translation>
    </message>
    <message>
        <source>Take the open case&apos;s subjects, or drop manifests of a gallery and of probes, for error rates, curves, and each index&apos;s hit rate. Nothing is enrolled.</source>
        <translation>Nehmen Sie die Personen des offenen Falls, oder legen Sie Dateilisten für Bestand und Anfragen hier ab. Sie erhalten Fehlerraten, Kurven und die Trefferquote jedes Index. Nichts wird erfasst.</translation>
    </message>
    <message>
        <source>Drop one or two manifests here: a gallery&apos;s, and its probes&apos;.</source>
        <translation>Legen Sie hier eine oder zwei Dateilisten ab: die eines Bestands und die seiner Anfragen.</translation>
    </message>
</context>
<context>
    <name>whorl::EvaluationDialog</name>
    <message>
        <source>Search among the open case&apos;s &amp;subjects</source>
        <translation>&amp;Unter den Personen des offenen Falls suchen</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>From the manifests or the files</source>
        <translation>Aus den Dateilisten oder Dateien</translation>
    </message>
    <message>
        <source>The probes are crime-scene &amp;marks</source>
        <translation>&amp;Die Anfragen sind Tatortspuren</translation>
    </message>
    <message>
        <source>&amp;Cross-validate: each impression takes its turn in the gallery</source>
        <translation>&amp;Kreuzvalidierung: Jeder Abdruck bildet reihum den Bestand</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Numbers of references</source>
        <translation>Anzahlen der Referenzen</translation>
    </message>
    <message>
        <source>Base of the reference codes</source>
        <translation>Basis der Referenzcodes</translation>
    </message>
    <message>
        <source>Each manifest is a CSV file with the columns file and subject, and perhaps position and ppi. A probe&apos;s mate is the gallery&apos;s row with the same subject.</source>
        <translation>Jede Dateiliste ist eine CSV-Datei mit den Spalten file und subject, wahlweise auch position und ppi. Das Gegenstück einer Anfrage ist die Zeile des Bestands mit derselben Person.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>&amp;Resolution (ppi):</source>
        <translation>&amp;Auflösung (ppi):</translation>
    </message>
    <message>
        <source>Indexes:</source>
        <translation>Indizes:</translation>
    </message>
    <message>
        <source>References (&amp;n):</source>
        <translation>Referenzen (&amp;n):</translation>
    </message>
    <message>
        <source>&amp;Base:</source>
        <translation>&amp;Basis:</translation>
    </message>
    <message>
        <source>Iris methods:</source>
        <translation>Irisverfahren:</translation>
    </message>
    <message>
        <source>%1 manifest</source>
        <translation>Dateiliste: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Wählen: %1</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Choose a gallery, and either probes or cross-validation.</source>
        <translation>Wählen Sie einen Bestand und dazu entweder Anfragen oder die Kreuzvalidierung.</translation>
    </message>
</context>
<context>
    <name>whorl::ExamineView</name>
    <message>
        <source>Adding to the investigation</source>
        <translation>Wird zum Vorgang hinzugefügt</translation>
    </message>
    <message>
        <source>Removing the mark</source>
        <translation>Spur wird entfernt</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Add &amp;marks…</source>
        <translation>Spuren &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Choose photographs or scans of marks</source>
        <translation>Fotos oder Scans von Spuren wählen</translation>
    </message>
    <message>
        <source>Add &amp;elimination prints…</source>
        <translation>&amp;Berechtigtenabdrücke hinzufügen…</translation>
    </message>
    <message>
        <source>New &amp;investigation…</source>
        <translation>&amp;Neuer Vorgang…</translation>
    </message>
    <message>
        <source>&amp;Lab practice…</source>
        <translation>&amp;Laborpraxis…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Verify…</source>
        <translation>Veri&amp;fizieren…</translation>
    </message>
    <message>
        <source>Remove this mar&amp;k…</source>
        <translation>Diese Spur &amp;entfernen…</translation>
    </message>
    <message>
        <source>&amp;Save the enhanced image…</source>
        <translation>&amp;Aufbereitetes Bild speichern…</translation>
    </message>
    <message>
        <source>&amp;Next mark</source>
        <translation>Nä&amp;chste Spur</translation>
    </message>
    <message>
        <source>&amp;Previous mark</source>
        <translation>Vorige &amp;Spur</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Mark in hand</source>
        <translation>Aktuelle Spur</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Seite „%1“</translation>
    </message>
    <message>
        <source>Known prints are shown only once the analysis is frozen.</source>
        <translation>Vergleichsabdrücke werden erst gezeigt, wenn die Analyse festgeschrieben ist.</translation>
    </message>
    <message>
        <source>New investigation…</source>
        <translation>Neuer Vorgang…</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Wait until the last files have been added.</source>
        <translation>Warten Sie, bis die letzten Dateien hinzugefügt sind.</translation>
    </message>
    <message>
        <source>Choose one person&apos;s elimination prints</source>
        <translation>Berechtigtenabdrücke einer Person wählen</translation>
    </message>
    <message>
        <source>Save the enhanced image</source>
        <translation>Aufbereitetes Bild speichern</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>TIFF (*.tif)</source>
        <translation>TIFF (*.tif)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Remove mark %1?</source>
        <translation>Spur %1 entfernen?</translation>
    </message>
    <message>
        <source>Its analyses, comparisons and conclusions are erased from the case, and its photograph too unless another mark is on that. This cannot be undone.</source>
        <translation>Die Analysen, Vergleiche und Ergebnisse der Spur werden aus dem Fall gelöscht, ebenso ihr Foto, sofern keine andere Spur darauf liegt. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove mark</source>
        <translation>Spur entfernen</translation>
    </message>
</context>
<context>
    <name>whorl::ExaminerDialogs</name>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Open: the verifier sees this examination</source>
        <translation>Offen: Der Zweitgutachter sieht diese Untersuchung</translation>
    </message>
    <message>
        <source>Blind: the verifier sees none of it</source>
        <translation>Blind: Der Zweitgutachter sieht nichts davon</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verifizierung</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1: %2 und %3</translation>
    </message>
    <message>
        <source>This mark is identified as %1&apos;s already.</source>
        <translation>Als Verursacher dieser Spur ist bereits %1 identifiziert.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>What fell short</source>
        <translation>Was nicht ausreichte</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>The mark</source>
        <translation>Die Spur</translation>
    </message>
    <message>
        <source>The known prints</source>
        <translation>Die Vergleichsabdrücke</translation>
    </message>
    <message>
        <source>Recorded as %1. It cannot be changed afterwards, only followed by another.</source>
        <translation>Die Entscheidung wird im Namen von %1 festgehalten. Sie lässt sich danach nicht ändern, nur durch eine neue ablösen.</translation>
    </message>
    <message>
        <source>Give a reason.</source>
        <translation>Geben Sie eine Begründung an.</translation>
    </message>
    <message>
        <source>Say what fell short.</source>
        <translation>Geben Sie an, was nicht ausreichte.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your conclusion on %1 and %2</source>
        <translation>Ihr Ergebnis zu %1 und %2</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Zweitgutachter</translation>
    </message>
    <message>
        <source>Give the verifier&apos;s name to hand this window over to them now. Leave it empty, and the request waits in the case for whoever opens it next.</source>
        <translation>Geben Sie den Namen des Zweitgutachters an, um ihm dieses Fenster jetzt zu übergeben. Bleibt das Feld leer, wartet die Anforderung im Fall auf den Nächsten, der ihn öffnet.</translation>
    </message>
    <message>
        <source>The verifier cannot be the examiner who concluded.</source>
        <translation>Wer das Ergebnis festgehalten hat, kann nicht Zweitgutachter sein.</translation>
    </message>
    <message>
        <source>Lab practice</source>
        <translation>Laborpraxis</translation>
    </message>
    <message>
        <source>Shuffle candidate lists, and hide ranks and scores</source>
        <translation>Kandidatenlisten mischen, Ränge und Scores verbergen</translation>
    </message>
    <message>
        <source>Conclude in five steps, not three</source>
        <translation>Fünfstufig statt dreistufig entscheiden</translation>
    </message>
    <message>
        <source>For everyone who works on this case. Conclusions already recorded keep their words.</source>
        <translation>Gilt für alle, die an diesem Fall arbeiten. Bereits festgehaltene Ergebnisse behalten ihren Wortlaut.</translation>
    </message>
    <message>
        <source>New investigation</source>
        <translation>Neuer Vorgang</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Investigation ID</source>
        <translation>Vorgangs-ID</translation>
    </message>
    <message>
        <source>Give it an ID.</source>
        <translation>Geben Sie eine ID an.</translation>
    </message>
    <message>
        <source>The case has that investigation already.</source>
        <translation>Der Fall hat diesen Vorgang bereits.</translation>
    </message>
    <message>
        <source>New exhibit</source>
        <translation>Neues Asservat</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Give it a reference.</source>
        <translation>Geben Sie eine Kennung an.</translation>
    </message>
    <message>
        <source>Add marks</source>
        <translation>Spuren hinzufügen</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>What the mark was found on: choose one, type a new reference, or leave it empty.</source>
        <translation>Worauf die Spur gefunden wurde: Wählen Sie ein Asservat, geben Sie eine neue Kennung ein oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>What the marks in these %1 files were found on: choose one, type a new reference, or leave it empty.</source>
        <translation>Worauf die Spuren in diesen %1 Dateien gefunden wurden: Wählen Sie ein Asservat, geben Sie eine neue Kennung ein oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>Name a person</source>
        <translation>Person benennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>ID or detail</source>
        <translation>ID oder Angabe</translation>
    </message>
    <message>
        <source>On file</source>
        <translation>Im Bestand</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird gesucht…</translation>
    </message>
    <message>
        <source>Nobody on file matches that.</source>
        <translation>Niemand im Bestand passt dazu.</translation>
    </message>
    <message>
        <source>Elimination prints</source>
        <translation>Berechtigtenabdrücke</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <translation>Personen-ID</translation>
    </message>
    <message>
        <source>They are compared within this investigation alone, and no other search sees them.</source>
        <translation>Diese Abdrücke werden nur in diesem Vorgang verglichen; keine andere Suche sieht sie.</translation>
    </message>
    <message>
        <source>Give the person an ID.</source>
        <translation>Geben Sie der Person eine ID.</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Mit %1 suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Finger</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Within %1° of upright, as its steps turn it</source>
        <translation>Bis %1° von der Senkrechten, nach Drehung durch ihre Schritte</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Its mirror image too</source>
        <translation>Auch ihr Spiegelbild</translation>
    </message>
    <message>
        <source>The elimination prints, not the people on file</source>
        <translation>Die Berechtigtenabdrücke statt des Bestands</translation>
    </message>
    <message>
        <source>Every print, without the index (slower in a large case)</source>
        <translation>Alle Abdrücke, ohne Index (in großen Fällen langsamer)</translation>
    </message>
</context>
<context>
    <name>whorl::ExportDialog</name>
    <message>
        <source>Include &amp;minutiae (Type 9)</source>
        <translation>&amp;Minuzien mitsenden (Typ 9)</translation>
    </message>
    <message>
        <source>Send fingers at 500 ppi as Type &amp;4, rather than Type 14</source>
        <translation>Finger mit 500 ppi als Typ &amp;4 statt Typ 14 senden</translation>
    </message>
    <message>
        <source>Compress with &amp;loss: WSQ at 500 ppi, JPEG 2000 at 1000</source>
        <translation>&amp;Verlustbehaftet komprimieren: WSQ bei 500 ppi, JPEG 2000 bei 1000</translation>
    </message>
    <message>
        <source>&amp;Declare accented text as UTF-8 (NBIS cannot read such a file)</source>
        <translation>&amp;Umlaute und Akzente als UTF-8 ausweisen (NBIS kann eine solche Datei nicht lesen)</translation>
    </message>
    <message>
        <source>Export mark %1</source>
        <translation>Spur %1 exportieren</translation>
    </message>
    <message>
        <source>Export subject %1</source>
        <translation>Person %1 exportieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Type of transaction (TOT):</source>
        <translation>&amp;Transaktionsart (TOT):</translation>
    </message>
    <message>
        <source>&amp;Your agency (ORI):</source>
        <translation>&amp;Ihre Dienststelle (ORI):</translation>
    </message>
    <message>
        <source>&amp;Receiving agency (DAI):</source>
        <translation>Empfangende &amp;Dienststelle (DAI):</translation>
    </message>
    <message>
        <source>The file follows ANSI/NIST-ITL, and is not checked against EBTS or any other agency&apos;s profile.</source>
        <translation>Die Datei folgt ANSI/NIST-ITL und wird nicht gegen EBTS oder das Profil einer anderen Behörde geprüft.</translation>
    </message>
    <message>
        <source>The receiving agency gives you all three codes. The case remembers them, and numbers each file.</source>
        <translation>Alle drei Codes erhalten Sie von der empfangenden Dienststelle. Der Fall merkt sie sich und nummeriert jede Datei.</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>&amp;Prints:</source>
        <translation>&amp;Abdrücke:</translation>
    </message>
</context>
<context>
    <name>whorl::FeatureExport</name>
    <message>
        <source>Export features</source>
        <translation>Merkmale exportieren</translation>
    </message>
    <message>
        <source>%1-features</source>
        <translation>%1-Merkmale</translation>
    </message>
    <message>
        <source>All features (*.json)</source>
        <translation>Alle Merkmale (*.json)</translation>
    </message>
    <message>
        <source>ISO 19794-2 minutiae (*.iso)</source>
        <translation>Minuzien nach ISO 19794-2 (*.iso)</translation>
    </message>
    <message>
        <source>ANSI 378 minutiae (*.ansi)</source>
        <translation>Minuzien nach ANSI 378 (*.ansi)</translation>
    </message>
    <message>
        <source>NBIS minutiae (*.xyt)</source>
        <translation>NBIS-Minuzien (*.xyt)</translation>
    </message>
    <message>
        <source>Picture with overlay (*.png)</source>
        <translation>Bild mit Einblendungen (*.png)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
</context>
<context>
    <name>whorl::FigureSaver</name>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>These figures, for a spreadsheet (*.csv)</source>
        <translation>Diese Zahlen, für eine Tabellenkalkulation (*.csv)</translation>
    </message>
    <message>
        <source>All plots and tables (*.pdf)</source>
        <translation>Alle Diagramme und Tabellen (*.pdf)</translation>
    </message>
    <message>
        <source>This plot (*.svg)</source>
        <translation>Dieses Diagramm (*.svg)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Export everything to a folder</source>
        <translation>Alles in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Replace the figures in %1?</source>
        <translation>Die Darstellungen in %1 ersetzen?</translation>
    </message>
    <message>
        <source>The folder holds an earlier export.</source>
        <translation>Der Ordner enthält einen früheren Export.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Wrote the CSV, SVG and PDF files to %1.</source>
        <translation>Die CSV-, SVG- und PDF-Dateien wurden in %1 geschrieben.</translation>
    </message>
</context>
<context>
    <name>whorl::FiguresPanel</name>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Table of figures</source>
        <translation>Tabelle der Kennzahlen</translation>
    </message>
    <message>
        <source>Plots and tables</source>
        <translation>Diagramme und Tabellen</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>TABLES</source>
        <translation>TABELLEN</translation>
    </message>
    <message>
        <source>PLOTS</source>
        <translation>DIAGRAMME</translation>
    </message>
</context>
<context>
    <name>whorl::GalleryView</name>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Wird entfernt</translation>
    </message>
    <message>
        <source>Exporting features</source>
        <translation>Merkmale werden exportiert</translation>
    </message>
    <message>
        <source>Filter by ID or detail</source>
        <translation>Nach ID oder Angabe filtern</translation>
    </message>
    <message>
        <source>Filter subjects</source>
        <translation>Personen filtern</translation>
    </message>
    <message>
        <source>No subject matches.</source>
        <translation>Keine Person passt.</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet</source>
        <translation>Noch ist niemand erfasst</translation>
    </message>
    <message>
        <source>Enrol some prints, and their subjects appear here.</source>
        <translation>Erfassen Sie Abdrücke, dann erscheinen ihre Personen hier.</translation>
    </message>
    <message>
        <source>&amp;Find a subject</source>
        <translation>Person &amp;finden</translation>
    </message>
    <message>
        <source>&amp;Search with this print</source>
        <translation>Mit &amp;diesem Abdruck suchen</translation>
    </message>
    <message>
        <source>Compare &amp;codecs on this print</source>
        <translation>&amp;Codecs an diesem Abdruck vergleichen</translation>
    </message>
    <message>
        <source>Export f&amp;eatures…</source>
        <translation>&amp;Merkmale exportieren…</translation>
    </message>
    <message>
        <source>Correct the &amp;iris&apos;s outline…</source>
        <translation>&amp;Irisumriss korrigieren…</translation>
    </message>
    <message>
        <source>The iris was encoded again.</source>
        <translation>Die Iris wurde neu codiert.</translation>
    </message>
    <message>
        <source>E&amp;xport subject…</source>
        <translation>Person &amp;exportieren…</translation>
    </message>
    <message>
        <source>Subject&apos;s prints at &amp;true size…</source>
        <translation>Abdrücke der Person in &amp;Originalgröße…</translation>
    </message>
    <message>
        <source>Write the prints at true size</source>
        <translation>Abdrücke in Originalgröße ausgeben</translation>
    </message>
    <message>
        <source>Remove &amp;print…</source>
        <translation>&amp;Abdruck entfernen…</translation>
    </message>
    <message>
        <source>&amp;Remove subject…</source>
        <translation>&amp;Person entfernen…</translation>
    </message>
    <message>
        <source>Subjects: %L1</source>
        <translation>Personen: %L1</translation>
    </message>
    <message>
        <source>Matching: %L1</source>
        <translation>Passend: %L1</translation>
    </message>
    <message>
        <source>Remove this print of %1 (%2, from %3)?</source>
        <translation>Diesen Abdruck von %1 (%2, aus %3) entfernen?</translation>
    </message>
    <message>
        <source>It is no longer listed or searched, but stays on its card&apos;s scan until the card&apos;s last print is removed. This cannot be undone.</source>
        <translation>Er wird nicht mehr aufgeführt oder durchsucht, bleibt aber auf dem Scan seines Blatts, bis dessen letzter Abdruck entfernt ist. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Its original and features are erased from the case. This cannot be undone.</source>
        <translation>Sein Original und seine Merkmale werden aus dem Fall gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove print</source>
        <translation>Abdruck entfernen</translation>
    </message>
    <message>
        <source>Remove subject %1?</source>
        <translation>Person %1 entfernen?</translation>
    </message>
    <message>
        <source>All their prints (%1) and details are erased from the case. This cannot be undone.</source>
        <translation>Alle ihre Abdrücke (%1) und Angaben werden aus dem Fall gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove subject</source>
        <translation>Person entfernen</translation>
    </message>
    <message>
        <source>Prints removed: %L1.</source>
        <translation>Entfernte Abdrücke: %L1.</translation>
    </message>
</context>
<context>
    <name>whorl::HistoryFilters</name>
    <message>
        <source>Only from</source>
        <translation>Nur ab</translation>
    </message>
    <message>
        <source>Find a subject, mark, file or hash</source>
        <translation>Person, Spur, Datei oder Hash finden</translation>
    </message>
    <message>
        <source>Find in the history</source>
        <translation>Im Protokoll finden</translation>
    </message>
    <message>
        <source>Only some days</source>
        <translation>Nur bestimmte Tage</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>Any operator</source>
        <translation>Alle Bearbeiter</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Any action</source>
        <translation>Alle Aktionen</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Any investigation</source>
        <translation>Alle Vorgänge</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
</context>
<context>
    <name>whorl::HistoryView</name>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;Check case</source>
        <translation>&amp;Fall prüfen</translation>
    </message>
    <message>
        <source>Check against a recorded &amp;hash…</source>
        <translation>&amp;Gegen notierten Hash prüfen…</translation>
    </message>
    <message>
        <source>&amp;Export these entries…</source>
        <translation>&amp;Einträge exportieren…</translation>
    </message>
    <message>
        <source>&amp;Reopen this search</source>
        <translation>&amp;Diese Suche wieder öffnen</translation>
    </message>
    <message>
        <source>Checking the case</source>
        <translation>Fall wird geprüft</translation>
    </message>
    <message>
        <source>Exporting the history</source>
        <translation>Protokoll wird exportiert</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Kein Eintrag passt.</translation>
    </message>
    <message>
        <source>Damage found</source>
        <translation>Schäden gefunden</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Protokoll exportieren</translation>
    </message>
    <message>
        <source>history</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>For a spreadsheet (*.csv)</source>
        <translation>Für eine Tabellenkalkulation (*.csv)</translation>
    </message>
    <message>
        <source>For printing (*.pdf)</source>
        <translation>Zum Drucken (*.pdf)</translation>
    </message>
    <message>
        <source>Entries written to %1: %2.</source>
        <translation>In %1 geschriebene Einträge: %2.</translation>
    </message>
    <message>
        <source>Check against a recorded hash</source>
        <translation>Gegen notierten Hash prüfen</translation>
    </message>
    <message>
        <source>The audit chain&apos;s head, from an earlier check, report or backup:</source>
        <translation>Der Endhash der Prüfkette aus einer früheren Prüfung, einem Bericht oder einer Sicherung:</translation>
    </message>
    <message>
        <source>Entry %1, by account %2 on %3. Hash %4</source>
        <translation>Eintrag %1, von Konto %2 auf %3. Hash %4</translation>
    </message>
    <message>
        <source>✓ The case was whole at %1 UTC. Originals: %L2. Templates: %L3. Audit entries: %L4.
The last entry&apos;s hash: %5</source>
        <translation>✓ Der Fall war unversehrt, Stand %1 UTC. Originale: %L2. Templates: %L3. Protokolleinträge: %L4.
Hash des letzten Eintrags: %5</translation>
    </message>
    <message>
        <source>The case is damaged. Keep this file as it is, and work from a backup.</source>
        <translation>Der Fall ist beschädigt. Bewahren Sie diese Datei unverändert auf und arbeiten Sie mit einer Sicherung.</translation>
    </message>
    <message>
        <source>The recorded hash is that of entry %1, so the history up to there is unchanged.</source>
        <translation>Der notierte Hash gehört zu Eintrag %1; das Protokoll ist also bis dorthin unverändert.</translation>
    </message>
    <message>
        <source>The check found damage: see History.</source>
        <translation>Die Prüfung hat Schäden gefunden: siehe „Protokoll“.</translation>
    </message>
</context>
<context>
    <name>whorl::ImageViewer</name>
    <message>
        <source>&amp;Export features…</source>
        <translation>&amp;Merkmale exportieren…</translation>
    </message>
    <message>
        <source>&amp;Resolution, page or raw size…</source>
        <translation>&amp;Auflösung, Seite oder Rohbildgröße…</translation>
    </message>
    <message>
        <source>Treat as a &amp;mark</source>
        <translation>Als &amp;Spur behandeln</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>No features: %1</source>
        <translation>Keine Merkmale: %1</translation>
    </message>
    <message>
        <source>%L1 ppi · Quality %2 · Minutiae: %3 · %4</source>
        <translation>%L1 ppi · Qualität %2 · Minuzien: %3 · %4</translation>
    </message>
</context>
<context>
    <name>whorl::InboxPanel</name>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Show &amp;examined and dismissed hits too</source>
        <translation>&amp;Auch untersuchte und verworfene Treffer zeigen</translation>
    </message>
    <message>
        <source>E&amp;xamine</source>
        <translation>&amp;Untersuchen</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Treffereingang</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Is like</source>
        <translation>Ähnelt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Found (UTC)</source>
        <translation>Gefunden (UTC)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Searching the unsolved marks…</source>
        <translation>Offene Spuren werden abgeglichen…</translation>
    </message>
    <message>
        <source>No hit is waiting. Unsolved marks are searched against each new enrolment, and against each other.</source>
        <translation>Kein Treffer wartet. Offene Spuren werden mit jeder neuen Erfassung und untereinander abgeglichen.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>A hit is a lead, and its score is not a probability. Dismissing it excludes nobody.</source>
        <translation>Ein Treffer ist ein Ermittlungshinweis, und sein Score ist keine Wahrscheinlichkeit. Ihn zu verwerfen schließt niemanden aus.</translation>
    </message>
    <message>
        <source>Mark %1 of investigation %2</source>
        <translation>Spur %1 aus Vorgang %2</translation>
    </message>
</context>
<context>
    <name>whorl::InboxWatcher</name>
    <message>
        <source>Likely hits of unsolved marks: %1. See the inbox, in Examine.</source>
        <translation>Mögliche Treffer zu offenen Spuren: %1. Siehe „Treffer“ unter „Untersuchen“.</translation>
    </message>
    <message>
        <source>In&amp;box (%1)</source>
        <translation>&amp;Treffer (%1)</translation>
    </message>
    <message>
        <source>In&amp;box</source>
        <translation>&amp;Treffer</translation>
    </message>
</context>
<context>
    <name>whorl::IndexChoice</name>
    <message>
        <source>&amp;Index</source>
        <translation>Inde&amp;x</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>&amp;None: compare everything</source>
        <translation>&amp;Keiner: alles vergleichen</translation>
    </message>
    <message>
        <source>No index</source>
        <translation>Kein Index</translation>
    </message>
    <message>
        <source>&amp;Reference codes</source>
        <translation>&amp;Referenzcodes</translation>
    </message>
    <message>
        <source>&amp;Hashing</source>
        <translation>&amp;Hashing</translation>
    </message>
    <message>
        <source>The index&apos;s &amp;usual share of the gallery</source>
        <translation>Üblicher &amp;Bestandsanteil des Index</translation>
    </message>
    <message>
        <source>At most %1%</source>
        <translation>Höchstens %1 %</translation>
    </message>
    <message>
        <source>&amp;Build an index…</source>
        <translation>&amp;Index aufbauen…</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>What picks the prints to compare. Automatic compares everything while that is quick.</source>
        <translation>Vorauswahl der zu vergleichenden Abdrücke. „Automatisch“ vergleicht alles, solange das schnell geht.</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
</context>
<context>
    <name>whorl::IndexDialog</name>
    <message>
        <source>W&amp;hiten the features first</source>
        <translation>&amp;Zuerst Whitening der Merkmale</translation>
    </message>
    <message>
        <source>Build an index</source>
        <translation>Index aufbauen</translation>
    </message>
    <message>
        <source>Building the index</source>
        <translation>Index wird aufgebaut</translation>
    </message>
    <message>
        <source>Index to build</source>
        <translation>Aufzubauender Index</translation>
    </message>
    <message>
        <source>The default index</source>
        <translation>Standardindex</translation>
    </message>
    <message>
        <source>Reference codes</source>
        <translation>Referenzcodes</translation>
    </message>
    <message>
        <source>Hashing</source>
        <translation>Hashing</translation>
    </message>
    <message>
        <source>It has no settings, and a large case builds it by itself.</source>
        <translation>Er hat keine Einstellungen, und ein großer Fall baut ihn von selbst auf.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removed. A search that needs it builds it again.</source>
        <translation>Entfernt. Eine Suche, die ihn braucht, baut ihn wieder auf.</translation>
    </message>
    <message>
        <source>Variance of their scores</source>
        <translation>Varianz ihrer Scores</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Konvexe Hülle</translation>
    </message>
    <message>
        <source>Half the gallery</source>
        <translation>Halber Bestand</translation>
    </message>
    <message>
        <source>&amp;References (n):</source>
        <translation>&amp;Referenzen (n):</translation>
    </message>
    <message>
        <source>&amp;Levels of a score (b):</source>
        <translation>Stufen &amp;eines Scores (b):</translation>
    </message>
    <message>
        <source>&amp;Picked by:</source>
        <translation>&amp;Gewählt nach:</translation>
    </message>
    <message>
        <source>Retrieve within &amp;distance (t):</source>
        <translation>&amp;Vorauswahl bis Abstand (t):</translation>
    </message>
    <message>
        <source>&amp;Tables:</source>
        <translation>&amp;Tabellen:</translation>
    </message>
    <message>
        <source>Hashes in a &amp;key:</source>
        <translation>&amp;Hashes je Schlüssel:</translation>
    </message>
    <message>
        <source>&amp;Width of a step (w):</source>
        <translation>&amp;Schrittweite (w):</translation>
    </message>
    <message>
        <source>In the case: %1</source>
        <translation>Im Fall: %1</translation>
    </message>
    <message>
        <source>The case does not have this index yet.</source>
        <translation>Der Fall hat diesen Index noch nicht.</translation>
    </message>
    <message>
        <source>Working… Close stops it.</source>
        <translation>Läuft… „Schließen“ bricht ab.</translation>
    </message>
</context>
<context>
    <name>whorl::IrisDialog</name>
    <message>
        <source>No iris found</source>
        <translation>Keine Iris gefunden</translation>
    </message>
    <message>
        <source>Outline placed by hand</source>
        <translation>Umriss von Hand gesetzt</translation>
    </message>
    <message>
        <source>Correct the iris&apos;s outline</source>
        <translation>Irisumriss korrigieren</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Use this outline</source>
        <translation>Diesen Umriss verwenden</translation>
    </message>
    <message>
        <source>&amp;Find it automatically</source>
        <translation>&amp;Automatisch finden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Drag a circle&apos;s edge to size it, its inside to move it, and the squares to fit the lids. What is hatched is not compared.</source>
        <translation>Ziehen Sie am Rand eines Kreises, um seine Größe zu ändern, im Inneren, um ihn zu verschieben, und an den Quadraten, um die Lider anzupassen. Schraffiertes wird nicht verglichen.</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Pupille</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>whorl::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>Abbrechen: %1</translation>
    </message>
</context>
<context>
    <name>whorl::KeysDialog</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>On a print</source>
        <translation>Auf einem Abdruck</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag (right button while marking up), or arrow keys</source>
        <translation>Ziehen (beim Markieren mit rechter Taste) oder Pfeiltasten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Shift+drag, or Shift+wheel</source>
        <translation>Umschalt+Ziehen oder Umschalt+Mausrad</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Move the cross, where points can be placed</source>
        <translation>Das Kreuz bewegen, wo Punkte gesetzt werden können</translation>
    </message>
    <message>
        <source>Arrow keys; Shift finely, Ctrl far</source>
        <translation>Pfeiltasten; Umschalt fein, Strg weit</translation>
    </message>
    <message>
        <source>From point to point</source>
        <translation>Von Punkt zu Punkt</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Pos1, Ende</translation>
    </message>
    <message>
        <source>Click, or hold to drag</source>
        <translation>Klicken, oder zum Ziehen halten</translation>
    </message>
    <message>
        <source>Enter, Shift+Enter</source>
        <translation>Eingabe, Umschalt+Eingabe</translation>
    </message>
</context>
<context>
    <name>whorl::LayoutDialog</name>
    <message>
        <source>The whole card</source>
        <translation>Das ganze Blatt</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Draw a layout</source>
        <translation>Vordruck zeichnen</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>Die Seite</translation>
    </message>
    <message>
        <source>Parts of the card</source>
        <translation>Teile des Blatts</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Name des Vordrucks</translation>
    </message>
    <message>
        <source>&amp;Turn the page</source>
        <translation>&amp;Seite drehen</translation>
    </message>
    <message>
        <source>&amp;Erase this box</source>
        <translation>&amp;Rahmen löschen</translation>
    </message>
    <message>
        <source>Turn the page upright. Then drag a box around each part, along its printed lines; skip the blocks that this form lacks.</source>
        <translation>Drehen Sie die Seite aufrecht. Ziehen Sie dann entlang der gedruckten Linien einen Rahmen um jeden Teil; überspringen Sie Felder, die dieser Vordruck nicht hat.</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move a cross, Shift+Enter starts a box, and Enter ends it.</source>
        <translation>Per Tastatur: Die Pfeiltasten bewegen ein Kreuz, Umschalt+Eingabe beginnt einen Rahmen, Eingabe beendet ihn.</translation>
    </message>
    <message>
        <source>Reading the page…</source>
        <translation>Seite wird gelesen…</translation>
    </message>
    <message>
        <source>this scan has no resolution, which a layout&apos;s size comes from; give that first, under Resolution and layout</source>
        <translation>dieser Scan hat keine Auflösung, aus der sich die Größe des Vordrucks ergäbe; geben Sie sie zuerst unter „Auflösung und Vordruck“ an</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>⚠ Not saved: %1.</source>
        <translation>⚠ Nicht gespeichert: %1.</translation>
    </message>
    <message>
        <source>Discard this layout?</source>
        <translation>Diesen Vordruck verwerfen?</translation>
    </message>
    <message>
        <source>Its boxes have not been saved.</source>
        <translation>Seine Rahmen wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>draw the whole card first</source>
        <translation>zeichnen Sie zuerst das ganze Blatt</translation>
    </message>
</context>
<context>
    <name>whorl::LineupPanel</name>
    <message>
        <source>Compared %L1 of %L2 prints.</source>
        <translation>%L1 von %L2 Abdrücken verglichen.</translation>
    </message>
    <message>
        <source>Shuffled, without scores.</source>
        <translation>Gemischt, ohne Scores.</translation>
    </message>
    <message>
        <source>A score is not a probability.</source>
        <translation>Ein Score ist keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Someone who is not listed is not excluded.</source>
        <translation>Wer nicht aufgelistet ist, ist damit nicht ausgeschlossen.</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Gesichtet</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paare: %1</translation>
    </message>
    <message>
        <source>★ Notable</source>
        <translation>★ Auffällig</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Known prints</source>
        <translation>Vergleichsabdrücke</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Nobody to compare with yet</source>
        <translation>Noch niemand zum Vergleichen</translation>
    </message>
    <message>
        <source>Search %1 · %2</source>
        <translation>Suche %1 · %2</translation>
    </message>
    <message>
        <source>No candidates.</source>
        <translation>Keine Kandidaten.</translation>
    </message>
    <message>
        <source>This person has no prints on file.</source>
        <translation>Von dieser Person sind keine Abdrücke im Bestand.</translation>
    </message>
</context>
<context>
    <name>whorl::LinkedPanes</name>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
</context>
<context>
    <name>whorl::MainWindow</name>
    <message>
        <source>A workbench for fingerprint examiners.</source>
        <translation>Ein Arbeitsplatz für daktyloskopische Sachverständige.</translation>
    </message>
    <message>
        <source>Make a case of generated prints, unless CASE exists, and search it.</source>
        <translation>Einen Fall mit synthetischen Abdrücken anlegen, sofern CASE nicht existiert, und darin suchen.</translation>
    </message>
    <message>
        <source>The .whorl file to open.</source>
        <translation>Die zu öffnende .whorl-Datei.</translation>
    </message>
    <message>
        <source>There is no display for the window. In a terminal, use whorl-cli.</source>
        <translation>Für das Fenster gibt es keine Anzeige. Verwenden Sie im Terminal whorl-cli.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (schreibgeschützt)</translation>
    </message>
    <message>
        <source>Read-only case</source>
        <translation>Schreibgeschützter Fall</translation>
    </message>
    <message>
        <source>Investigation: %1</source>
        <translation>Vorgang: %1</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>Bearbeiter: %1</translation>
    </message>
    <message>
        <source>Stop enrolling?</source>
        <translation>Erfassung abbrechen?</translation>
    </message>
    <message>
        <source>The prints enrolled so far stay in the case.</source>
        <translation>Die bisher erfassten Abdrücke bleiben im Fall.</translation>
    </message>
    <message>
        <source>Stop enrolling</source>
        <translation>Erfassung abbrechen</translation>
    </message>
    <message>
        <source>This case is read-only, so nothing can be enrolled.</source>
        <translation>Dieser Fall ist schreibgeschützt, daher lässt sich nichts erfassen.</translation>
    </message>
    <message>
        <source>Make or open a case first, then drop the files again.</source>
        <translation>Legen Sie zuerst einen Fall an oder öffnen Sie einen, und legen Sie die Dateien dann erneut ab.</translation>
    </message>
    <message>
        <source>About Whorl</source>
        <translation>Über Whorl</translation>
    </message>
    <message>
        <source>Whorl %1

A workbench for fingerprint examiners. It lists candidates; the examiner concludes.</source>
        <translation>Whorl %1

Ein Arbeitsplatz für daktyloskopische Sachverständige. Whorl listet Kandidaten auf; der Gutachter entscheidet.</translation>
    </message>
    <message>
        <source>It uses Qt and other libraries under the LGPL and other licences. The German and Spanish texts were translated by an AI model.</source>
        <translation>Es verwendet Qt und weitere Bibliotheken unter der LGPL und anderen Lizenzen. Die deutschen und spanischen Texte hat ein KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Third-party &amp;licences</source>
        <translation>&amp;Lizenzen Dritter</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Marks, searches and elimination prints belong to (choose, or type a new ID):</source>
        <translation>Spuren, Suchen und Berechtigtenabdrücke gehören zu (wählen oder neue ID eingeben):</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>The name that the history records for you:</source>
        <translation>Der Name, unter dem das Protokoll Sie führt:</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>E&amp;inblendungen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open a &amp;recent case</source>
        <translation>&amp;Zuletzt geöffnete Fälle</translation>
    </message>
    <message>
        <source>&amp;Forget these</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Investigation…</source>
        <translation>&amp;Vorgang…</translation>
    </message>
    <message>
        <source>O&amp;perator&apos;s name…</source>
        <translation>Nam&amp;e des Bearbeiters…</translation>
    </message>
    <message>
        <source>Cancel the &amp;work under way</source>
        <translation>&amp;Laufende Arbeit abbrechen</translation>
    </message>
    <message>
        <source>Dis&amp;miss the messages</source>
        <translation>&amp;Meldungen schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>Close Whorl and start it again to change the language.</source>
        <translation>Schließen Sie Whorl und starten Sie es neu, um die Sprache zu wechseln.</translation>
    </message>
    <message>
        <source>&amp;Look at an image…</source>
        <translation>&amp;Bild ansehen…</translation>
    </message>
    <message>
        <source>Look at an image</source>
        <translation>Bild ansehen</translation>
    </message>
    <message>
        <source>Look at an &amp;ANSI/NIST file…</source>
        <translation>&amp;ANSI/NIST-Datei ansehen…</translation>
    </message>
    <message>
        <source>&amp;Convert or compress an image…</source>
        <translation>Bild &amp;umwandeln oder komprimieren…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>&amp;About Whorl</source>
        <translation>Über &amp;Whorl</translation>
    </message>
</context>
<context>
    <name>whorl::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Not on this page. The contents list the pages that have it.</source>
        <translation>Nicht auf dieser Seite. Der Inhalt zeigt die Seiten, auf denen es vorkommt.</translation>
    </message>
</context>
<context>
    <name>whorl::MarksTable</name>
    <message>
        <source>To verify, blind</source>
        <translation>Blind zu verifizieren</translation>
    </message>
    <message>
        <source>%1 of %2 impressions seen</source>
        <translation>%1 von %2 Abdrücken gesichtet</translation>
    </message>
    <message>
        <source>Blind verification</source>
        <translation>Blinde Verifizierung</translation>
    </message>
    <message>
        <source>Needs a scale</source>
        <translation>Maßstab fehlt</translation>
    </message>
    <message>
        <source>To analyse</source>
        <translation>Zu analysieren</translation>
    </message>
    <message>
        <source>Being analysed</source>
        <translation>In Analyse</translation>
    </message>
    <message>
        <source>Identified</source>
        <translation>Identifiziert</translation>
    </message>
    <message>
        <source>Marks and people</source>
        <translation>Spuren und Personen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Elimination only</source>
        <translation>Nur Berechtigtenabgleich</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Nicht benannt</translation>
    </message>
    <message>
        <source>Searches: %1</source>
        <translation>Suchen: %1</translation>
    </message>
    <message>
        <source>No marks</source>
        <translation>Keine Spuren</translation>
    </message>
</context>
<context>
    <name>whorl::MatchPanes</name>
    <message>
        <source>This print has been removed from the case.</source>
        <translation>Dieser Abdruck wurde aus dem Fall entfernt.</translation>
    </message>
</context>
<context>
    <name>whorl::MeasureTool</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 Pixel</translation>
    </message>
</context>
<context>
    <name>whorl::MethodMenu</name>
    <message>
        <source>&amp;Irises and fusion</source>
        <translation>Iriden und &amp;Fusion</translation>
    </message>
    <message>
        <source>Fuse by: %1</source>
        <translation>Fusion: %1</translation>
    </message>
    <message>
        <source>Narrow by colour</source>
        <translation>Nach Farbe eingrenzen</translation>
    </message>
    <message>
        <source>Compare an iris only with this many that are nearest in colour:</source>
        <translation>Eine Iris nur mit so vielen der farblich nächsten vergleichen:</translation>
    </message>
    <message>
        <source>Only the %L1 nearest in colour</source>
        <translation>Nur die %L1 farblich nächsten</translation>
    </message>
    <message>
        <source>Narrow by colour…</source>
        <translation>Nach Farbe eingrenzen…</translation>
    </message>
</context>
<context>
    <name>whorl::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>whorl::Overlays</name>
    <message>
        <source>%1 mm, %2°/mm</source>
        <translation>%1 mm, %2°/mm</translation>
    </message>
</context>
<context>
    <name>whorl::OverviewStage</name>
    <message>
        <source>What has been done</source>
        <translation>Was bisher getan wurde</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>Fundstelle</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Drop photographs or scans of marks here</source>
        <translation>Fotos oder Scans von Spuren hier ablegen</translation>
    </message>
    <message>
        <source>They are kept exactly as they are. A photograph needs no resolution: you set the scale from its ruler.</source>
        <translation>Die Dateien bleiben genau so, wie sie sind. Ein Foto braucht keine Auflösung: Sie setzen den Maßstab anhand des abgebildeten Lineals.</translation>
    </message>
    <message>
        <source>Particulars</source>
        <translation>Stammdaten</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>&amp;Name a person…</source>
        <translation>&amp;Person benennen…</translation>
    </message>
    <message>
        <source>No &amp;longer name this person</source>
        <translation>&amp;Benennung aufheben</translation>
    </message>
    <message>
        <source>New &amp;exhibit…</source>
        <translation>&amp;Neues Asservat…</translation>
    </message>
    <message>
        <source>&amp;Remove this exhibit</source>
        <translation>&amp;Asservat entfernen</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>%1 vergleichen</translation>
    </message>
    <message>
        <source>Examine %1</source>
        <translation>%1 untersuchen</translation>
    </message>
</context>
<context>
    <name>whorl::PairEditor</name>
    <message>
        <source>Overlay: mark blue, print orange</source>
        <translation>Überlagerung: Spur blau, Abdruck orange</translation>
    </message>
    <message>
        <source>Flicker: the known print</source>
        <translation>Blinken: Vergleichsabdruck</translation>
    </message>
    <message>
        <source>Flicker: the mark</source>
        <translation>Blinken: Spur</translation>
    </message>
</context>
<context>
    <name>whorl::PairingPanes</name>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Known print</source>
        <translation>Vergleichsabdruck</translation>
    </message>
</context>
<context>
    <name>whorl::ParticularsForm</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Kennung</translation>
    </message>
</context>
<context>
    <name>whorl::PatchPanel</name>
    <message>
        <source>Atoms of the patch</source>
        <translation>Atome des Patches</translation>
    </message>
    <message>
        <source>Click the print to see the atoms and coefficients that a sparse codec used there.</source>
        <translation>Klicken Sie in den Abdruck, um die Atome und Koeffizienten zu sehen, die ein Sparse-Codec dort verwendet hat.</translation>
    </message>
    <message>
        <source>%1, edge pixels packed from (%2, %3). Atoms: %4. Bits: %5.</source>
        <translation>%1, gepackte Randpixel ab (%2, %3). Atome: %4. Bits: %5.</translation>
    </message>
    <message>
        <source>%1, patch at (%2, %3). Atoms: %4. Bits: %5.</source>
        <translation>%1, Patch bei (%2, %3). Atome: %4. Bits: %5.</translation>
    </message>
    <message>
        <source>Basis: %1.</source>
        <translation>Basis: %1.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The patch in the original</source>
        <translation>Der Patch im Original</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Decodiert</translation>
    </message>
    <message>
        <source>The patch in the reconstruction</source>
        <translation>Der Patch in der Rekonstruktion</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>What the atoms are added to</source>
        <translation>Wozu die Atome addiert werden</translation>
    </message>
    <message>
        <source>Atom %1, with its coefficient in grey levels</source>
        <translation>Atom %1 mit seinem Koeffizienten in Graustufen</translation>
    </message>
</context>
<context>
    <name>whorl::PatternDialog</name>
    <message>
        <source>⚠ Does not fit</source>
        <translation>⚠ Passt nicht</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>Add a folder by its file names</source>
        <translation>Ordner nach seinen Dateinamen hinzufügen</translation>
    </message>
    <message>
        <source>Listing the folder…</source>
        <translation>Ordner wird aufgelistet…</translation>
    </message>
    <message>
        <source>Add the folder %1 by its file names</source>
        <translation>Ordner %1 nach seinen Dateinamen hinzufügen</translation>
    </message>
    <message>
        <source>What each file would become</source>
        <translation>Was aus jeder Datei würde</translation>
    </message>
    <message>
        <source>&amp;Add to the queue</source>
        <translation>&amp;In die Warteschlange</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Schema:</translation>
    </message>
    <message>
        <source>Use {subject}, {position} and {ppi}; * for any other text, and / for subfolders.</source>
        <translation>Verwenden Sie {subject}, {position} und {ppi}, * für beliebigen anderen Text und / für Unterordner.</translation>
    </message>
    <message>
        <source>Files that fit: %L1 · Subjects: %L2 · Left out: %L3</source>
        <translation>Passende Dateien: %L1 · Personen: %L2 · Ausgelassen: %L3</translation>
    </message>
</context>
<context>
    <name>whorl::PhotographStage</name>
    <message>
        <source>Length on the ruler</source>
        <translation>Länge auf dem Lineal</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Type the length between the two ticks, then press Enter. Either can still be dragged.</source>
        <translation>Geben Sie die Länge zwischen den beiden Teilstrichen ein und drücken Sie die Eingabetaste. Beide lassen sich noch verschieben.</translation>
    </message>
    <message>
        <source>Scale from the &amp;ruler</source>
        <translation>Maßstab vom &amp;Lineal</translation>
    </message>
    <message>
        <source>Click two ticks on the ruler, as far apart as you can. The wheel zooms; the right button pans.</source>
        <translation>Klicken Sie auf zwei möglichst weit entfernte Teilstriche des Lineals. Das Mausrad zoomt; die rechte Taste verschiebt.</translation>
    </message>
    <message>
        <source>&amp;Crop marks</source>
        <translation>&amp;Spuren zuschneiden</translation>
    </message>
    <message>
        <source>Drag a box around each mark. Click a box to take up its mark, and drag a corner to adjust it.</source>
        <translation>Ziehen Sie einen Rahmen um jede Spur. Ein Klick auf einen Rahmen wählt seine Spur; an den Ecken passen Sie ihn an.</translation>
    </message>
    <message>
        <source>&amp;Uncrop</source>
        <translation>&amp;Zuschnitt aufheben</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>ppi, if it is known</source>
        <translation>ppi, falls bekannt</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Or type</source>
        <translation>Oder direkt</translation>
    </message>
    <message>
        <source>&amp;Set the scale</source>
        <translation>&amp;Maßstab setzen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>This mark came as minutiae, without an image.</source>
        <translation>Diese Spur kam als Minuzien, ohne Bild.</translation>
    </message>
    <message>
        <source>%1
%2 × %3 pixels</source>
        <translation>%1
%2 × %3 Pixel</translation>
    </message>
    <message>
        <source>Click two ticks on the ruler first.</source>
        <translation>Klicken Sie zuerst auf zwei Teilstriche des Lineals.</translation>
    </message>
    <message>
        <source>Added mark %1.</source>
        <translation>Spur %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
</context>
<context>
    <name>whorl::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>whorl::PrintCanvas</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Abdruck</translation>
    </message>
    <message>
        <source>Turned %1° right</source>
        <translation>%1° nach rechts gedreht</translation>
    </message>
    <message>
        <source>Turned %1° left</source>
        <translation>%1° nach links gedreht</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertiert</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Aufbereitet</translation>
    </message>
    <message>
        <source>Minutiae only, no image</source>
        <translation>Nur Minuzien, kein Bild</translation>
    </message>
    <message>
        <source>Scale unknown</source>
        <translation>Maßstab unbekannt</translation>
    </message>
    <message>
        <source>Pores not resolvable below %1 ppi</source>
        <translation>Poren unter %1 ppi nicht auflösbar</translation>
    </message>
    <message>
        <source>Enter lets go</source>
        <translation>Eingabe lässt los</translation>
    </message>
    <message>
        <source>Enter clicks, Shift+Enter holds to drag</source>
        <translation>Eingabe klickt, Umschalt+Eingabe hält zum Ziehen</translation>
    </message>
    <message>
        <source>Shift+arrows move finely, Home and End by points</source>
        <translation>Umschalt+Pfeile bewegen fein, Pos1 und Ende punktweise</translation>
    </message>
</context>
<context>
    <name>whorl::PrintChooser</name>
    <message>
        <source>Every finger</source>
        <translation>Alle Finger</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Subjects to take</source>
        <translation>Zu verwendende Personen</translation>
    </message>
    <message>
        <source>Where the prints come from</source>
        <translation>Woher die Abdrücke stammen</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>The case&apos;s gallery</source>
        <translation>Bestand des Falls</translation>
    </message>
    <message>
        <source>Files and folders to take</source>
        <translation>Zu verwendende Dateien und Ordner</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>Filter by ID or detail</source>
        <translation>Nach ID oder Angabe filtern</translation>
    </message>
    <message>
        <source>Filter subjects</source>
        <translation>Personen filtern</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Finger</translation>
    </message>
    <message>
        <source>No subject matches.</source>
        <translation>Keine Person passt.</translation>
    </message>
    <message>
        <source>Select some subjects, or none to take all that the filter finds.</source>
        <translation>Wählen Sie Personen aus, oder keine, um alle zu verwenden, die der Filter findet.</translation>
    </message>
</context>
<context>
    <name>whorl::PrintDesk</name>
    <message>
        <source>Enrolling</source>
        <translation>Erfassung läuft</translation>
    </message>
    <message>
        <source>Drop prints here</source>
        <translation>Abdrücke hier ablegen</translation>
    </message>
    <message>
        <source>Images, scanned cards, ANSI/NIST files, minutiae records, folders or a CSV manifest. You see each print and its quality before it enters the case.</source>
        <translation>Bilder, gescannte Zehnfingerabdruckblätter, ANSI/NIST-Dateien, Minuziendatensätze, Ordner oder eine CSV-Dateiliste. Sie sehen jeden Abdruck und seine Qualität, bevor er in den Fall kommt.</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>Da&amp;teien wählen…</translation>
    </message>
    <message>
        <source>Add files to enrol</source>
        <translation>Dateien zum Erfassen hinzufügen</translation>
    </message>
    <message>
        <source>Add a f&amp;older…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>Add a folder to enrol</source>
        <translation>Ordner zum Erfassen hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder &amp;by file names…</source>
        <translation>Ordner &amp;nach Dateinamen…</translation>
    </message>
    <message>
        <source>Add a &amp;manifest…</source>
        <translation>&amp;Dateiliste wählen…</translation>
    </message>
    <message>
        <source>Add a manifest to enrol</source>
        <translation>Dateiliste zum Erfassen hinzufügen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>By file names…</source>
        <translation>Nach Dateinamen…</translation>
    </message>
    <message>
        <source>Manifest…</source>
        <translation>Dateiliste…</translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation>Aus der &amp;Warteschlange entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Use file &amp;names as subject IDs</source>
        <translation>Dateinamen als &amp;Personen-IDs verwenden</translation>
    </message>
    <message>
        <source>Resolution, &amp;page or raw size…</source>
        <translation>Auflösung, &amp;Seite oder Rohbildgröße…</translation>
    </message>
    <message>
        <source>Place the &amp;iris&apos;s outline…</source>
        <translation>&amp;Irisumriss setzen…</translation>
    </message>
    <message>
        <source>&amp;Give missing resolutions</source>
        <translation>&amp;Auflösungen ergänzen</translation>
    </message>
    <message>
        <source>&amp;Clear enrolled</source>
        <translation>&amp;Erfasste ausblenden</translation>
    </message>
    <message>
        <source>For e&amp;limination only</source>
        <translation>Nur &amp;Berechtigtenabgleich</translation>
    </message>
    <message>
        <source>Enrol the &amp;held files as the same person…</source>
        <translation>&amp;Zurückgehaltene Dateien als dieselbe Person erfassen…</translation>
    </message>
    <message>
        <source>Select the held files first.</source>
        <translation>Wählen Sie zuerst die zurückgehaltenen Dateien aus.</translation>
    </message>
    <message>
        <source>Files selected that are clearly unlike their subject&apos;s prints: %L1.</source>
        <translation>Ausgewählte Dateien, die deutlich von den Abdrücken ihrer Person abweichen: %L1.</translation>
    </message>
    <message>
        <source>The history will record that you enrolled them all the same.</source>
        <translation>Das Protokoll hält fest, dass Sie sie trotzdem erfasst haben.</translation>
    </message>
    <message>
        <source>It is the same person</source>
        <translation>Es ist dieselbe Person</translation>
    </message>
    <message>
        <source>Prints added to the case: %L1.</source>
        <translation>Zum Fall hinzugefügte Abdrücke: %L1.</translation>
    </message>
    <message>
        <source>%L1 enrolled</source>
        <translation>%L1 erfasst</translation>
    </message>
    <message>
        <source>⚠ %L1 held back</source>
        <translation>⚠ %L1 zurückgehalten</translation>
    </message>
    <message>
        <source>&amp;Enrol</source>
        <translation>E&amp;rfassen</translation>
    </message>
    <message>
        <source>&amp;Enrol 1 file</source>
        <translation>1 Datei e&amp;rfassen</translation>
    </message>
    <message>
        <source>&amp;Enrol %L1 files</source>
        <translation>%L1 Dateien e&amp;rfassen</translation>
    </message>
    <message>
        <source>%1 for elimination only</source>
        <translation>%1 (nur Berechtigtenabgleich)</translation>
    </message>
</context>
<context>
    <name>whorl::Prompts</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Prints, ANSI/NIST files and minutiae records</source>
        <translation>Abdrücke, ANSI/NIST-Dateien und Minuziendatensätze</translation>
    </message>
    <message>
        <source>ANSI/NIST files</source>
        <translation>ANSI/NIST-Dateien</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Dateilisten</translation>
    </message>
</context>
<context>
    <name>whorl::QueryDialog</name>
    <message>
        <source>Search with %1 files</source>
        <translation>Mit %1 Dateien suchen</translation>
    </message>
    <message>
        <source>Any finger</source>
        <translation>Beliebiger Finger</translation>
    </message>
    <message>
        <source>What %1 shows</source>
        <translation>Was %1 zeigt</translation>
    </message>
    <message>
        <source>Search as &amp;one person</source>
        <translation>&amp;Als eine Person suchen</translation>
    </message>
    <message>
        <source>Search &amp;each by itself</source>
        <translation>&amp;Jede einzeln suchen</translation>
    </message>
    <message>
        <source>One person&apos;s fingers and eyes make one list, with each trait&apos;s own score and rank. Check what each file shows.</source>
        <translation>Die Finger und Augen einer Person ergeben eine Liste, mit Score und Rang jedes Einzelvergleichs. Prüfen Sie, was jede Datei zeigt.</translation>
    </message>
</context>
<context>
    <name>whorl::QueueEditor</name>
    <message>
        <source>Unknown, or as the file says</source>
        <translation>Unbekannt oder laut Datei</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <translation>Personen-ID</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Print to show</source>
        <translation>Zu zeigender Abdruck</translation>
    </message>
    <message>
        <source>Resolution (ppi)</source>
        <translation>Auflösung (ppi)</translation>
    </message>
    <message>
        <source>No file selected</source>
        <translation>Keine Datei ausgewählt</translation>
    </message>
    <message>
        <source>%L1 files selected</source>
        <translation>%L1 Dateien ausgewählt</translation>
    </message>
    <message>
        <source>Whose print is it?</source>
        <translation>Wessen Abdruck ist es?</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>Print %1 of %2: %3</source>
        <translation>Abdruck %1 von %2: %3</translation>
    </message>
    <message>
        <source>Select a file to see its print.</source>
        <translation>Wählen Sie eine Datei, um ihren Abdruck zu sehen.</translation>
    </message>
    <message>
        <source>Nothing to show.</source>
        <translation>Nichts zu zeigen.</translation>
    </message>
</context>
<context>
    <name>whorl::QueueRow</name>
    <message>
        <source>%1 prints</source>
        <translation>%1 Abdrücke</translation>
    </message>
    <message>
        <source>Enrolling…</source>
        <translation>Wird erfasst…</translation>
    </message>
    <message>
        <source>✓ Was enrolled already</source>
        <translation>✓ War schon erfasst</translation>
    </message>
    <message>
        <source>✓ Enrolled</source>
        <translation>✓ Erfasst</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>⚠ Partly enrolled. %1</source>
        <translation>⚠ Teilweise erfasst. %1</translation>
    </message>
    <message>
        <source>⚠ Needs a resolution</source>
        <translation>⚠ Auflösung fehlt</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>⚠ Needs a subject ID</source>
        <translation>⚠ Personen-ID fehlt</translation>
    </message>
    <message>
        <source>Partly ready. %1</source>
        <translation>Teilweise bereit. %1</translation>
    </message>
    <message>
        <source>Ready. %1</source>
        <translation>Bereit. %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>whorl::QueueTable</name>
    <message>
        <source>Enrolment queue</source>
        <translation>Warteschlange der Erfassung</translation>
    </message>
</context>
<context>
    <name>whorl::ReasonPicture</name>
    <message>
        <source>Why it was retrieved</source>
        <translation>Grund der Vorauswahl</translation>
    </message>
    <message>
        <source>Reference %1, a generated finger (%2): query %3, candidate %4</source>
        <translation>Referenz %1, ein synthetischer Finger (%2): Anfrage %3, Kandidat %4</translation>
    </message>
    <message>
        <source>Table %1: %2 of its minutiae share a bucket with the query&apos;s</source>
        <translation>Tabelle %1: %2 seiner Minuzien teilen einen Bucket mit denen der Anfrage</translation>
    </message>
</context>
<context>
    <name>whorl::ReconstructionCanvas</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
</context>
<context>
    <name>whorl::RecordViewer</name>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>%L1 ppi</source>
        <translation>%L1 ppi</translation>
    </message>
    <message>
        <source>No resolution</source>
        <translation>Keine Auflösung</translation>
    </message>
    <message>
        <source>Minutiae in the file: %1</source>
        <translation>Minuzien in der Datei: %1</translation>
    </message>
    <message>
        <source>Look at an ANSI/NIST file</source>
        <translation>ANSI/NIST-Datei ansehen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>&amp;Unpack…</source>
        <translation>&amp;Entpacken…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The field&apos;s whole value</source>
        <translation>Vollständiger Wert des Felds</translation>
    </message>
    <message>
        <source>Choose a field to read all of it.</source>
        <translation>Wählen Sie ein Feld, um es ganz zu lesen.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>%L1 bytes</source>
        <translation>%L1 Bytes</translation>
    </message>
    <message>
        <source>This record holds no image.</source>
        <translation>Dieser Datensatz enthält kein Bild.</translation>
    </message>
    <message>
        <source>%1
… Unpack the file for the rest.</source>
        <translation>%1
… Für den Rest entpacken Sie die Datei.</translation>
    </message>
    <message>
        <source>Unpack into a new folder within</source>
        <translation>In einen neuen Unterordner entpacken</translation>
    </message>
    <message>
        <source>%1 unpacked</source>
        <translation>%1 entpackt</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>Files of the same name in it will be replaced.</source>
        <translation>Gleichnamige Dateien darin werden ersetzt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>Wird entpackt…</translation>
    </message>
    <message>
        <source>Files written to %1: %2.</source>
        <translation>In %1 geschriebene Dateien: %2.</translation>
    </message>
</context>
<context>
    <name>whorl::RetrievalPanel</name>
    <message>
        <source>The case no longer has this index.</source>
        <translation>Der Fall hat diesen Index nicht mehr.</translation>
    </message>
</context>
<context>
    <name>whorl::SavedSearchList</name>
    <message>
        <source>No candidates</source>
        <translation>Keine Kandidaten</translation>
    </message>
    <message>
        <source>First: %1, %2 ★</source>
        <translation>Rang 1: %1, %2 ★</translation>
    </message>
    <message>
        <source>First: %1, %2</source>
        <translation>Rang 1: %1, %2</translation>
    </message>
    <message>
        <source>%1
%2
%3 UTC</source>
        <translation>%1
%2
%3 UTC</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>Gespeicherte Suchen</translation>
    </message>
    <message>
        <source>Every search is saved, and can be reopened from here.</source>
        <translation>Jede Suche wird gespeichert und lässt sich hier wieder öffnen.</translation>
    </message>
</context>
<context>
    <name>whorl::SearchResult</name>
    <message>
        <source>Shuffled, without scores.</source>
        <translation>Gemischt, ohne Scores.</translation>
    </message>
    <message>
        <source>Two files compared. Nothing is saved.</source>
        <translation>Zwei Dateien verglichen. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Compared %L1 of %2</source>
        <translation>Verglichen: %L1 / %2</translation>
    </message>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1 in %2 s</translation>
    </message>
    <message>
        <source>Searched %1 UTC</source>
        <translation>Gesucht %1 UTC</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Nur „%1“</translation>
    </message>
    <message>
        <source>As a mark</source>
        <translation>Als Spur</translation>
    </message>
    <message>
        <source>By the file&apos;s own minutiae</source>
        <translation>Mit den Minuzien der Datei</translation>
    </message>
    <message>
        <source>Mirrored too</source>
        <translation>Auch gespiegelt</translation>
    </message>
    <message>
        <source>Elimination prints only</source>
        <translation>Nur Berechtigtenabdrücke</translation>
    </message>
    <message>
        <source>Nearest %L1 in colour</source>
        <translation>Die %L1 farblich nächsten</translation>
    </message>
    <message>
        <source>Each has their best score of %1 traits.</source>
        <translation>Je Person zählt der beste Score aus %1 Einzelvergleichen.</translation>
    </message>
    <message>
        <source>The list combines the scores of %1 traits; ★ goes by the best one.</source>
        <translation>Die Liste kombiniert die Scores aus %1 Einzelvergleichen; ★ richtet sich nach dem besten.</translation>
    </message>
    <message>
        <source>⚠ The traits point to different people: a record or the query may be mislabelled.</source>
        <translation>⚠ Die Einzelvergleiche weisen auf verschiedene Personen: Ein Datensatz oder die Anfrage ist womöglich falsch zugeordnet.</translation>
    </message>
    <message>
        <source>★ Notable: a score of %1 or more</source>
        <translation>★ Auffällig: Score ab %1</translation>
    </message>
    <message>
        <source>No score is notable (%1 or more)</source>
        <translation>Kein Score ist auffällig (ab %1)</translation>
    </message>
    <message>
        <source>Query: %1</source>
        <translation>Anfrage: %1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Vergleich: %1</translation>
    </message>
    <message>
        <source>Candidate %1: %2</source>
        <translation>Kandidat %1: %2</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>whorl::SearchRunner</name>
    <message>
        <source>The last search is shown; the others are under Saved.</source>
        <translation>Die letzte Suche wird gezeigt; die übrigen stehen unter „Verlauf“.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
</context>
<context>
    <name>whorl::SearchSettings</name>
    <message>
        <source>Any finger</source>
        <translation>Beliebiger Finger</translation>
    </message>
    <message>
        <source>The query is a &amp;mark</source>
        <translation>&amp;Die Anfrage ist eine Spur</translation>
    </message>
    <message>
        <source>Try it mi&amp;rrored too</source>
        <translation>Auch &amp;gespiegelt versuchen</translation>
    </message>
    <message>
        <source>Search the e&amp;limination prints instead</source>
        <translation>&amp;Stattdessen Berechtigtenabdrücke durchsuchen</translation>
    </message>
    <message>
        <source>Fingers to search</source>
        <translation>Zu durchsuchende Finger</translation>
    </message>
    <message>
        <source>Which fingers to search, whatever finger the query&apos;s file says it is. A picture of an eye is searched as an iris.</source>
        <translation>Welche Finger durchsucht werden, gleich welchen Finger die Datei der Anfrage nennt. Das Bild eines Auges wird als Iris gesucht.</translation>
    </message>
    <message>
        <source>Length of the list</source>
        <translation>Länge der Liste</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>A crime-scene mark: partial, cluttered, at any angle, light or dark.</source>
        <translation>Eine Tatortspur: unvollständig, gestört, in beliebigem Winkel, hell oder dunkel.</translation>
    </message>
    <message>
        <source>Mirrored too</source>
        <translation>Auch gespiegelt</translation>
    </message>
    <message>
        <source>Also search the query flipped left to right.</source>
        <translation>Die Anfrage auch seitenverkehrt suchen.</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>Berechtigte</translation>
    </message>
    <message>
        <source>Compare with this investigation&apos;s elimination prints instead of the subjects on file.</source>
        <translation>Mit den Berechtigtenabdrücken dieses Vorgangs statt mit dem Bestand vergleichen.</translation>
    </message>
    <message>
        <source>Irises</source>
        <translation>Iriden</translation>
    </message>
    <message>
        <source>How irises are compared, and how several fingers and eyes make one list.</source>
        <translation>Wie Iriden verglichen werden und wie aus mehreren Fingern und Augen eine Liste wird.</translation>
    </message>
</context>
<context>
    <name>whorl::SearchView</name>
    <message>
        <source>Exporting features</source>
        <translation>Merkmale werden exportiert</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>The colours of the irises on file, and of the query.</source>
        <translation>Die Farben der Iriden im Bestand und der Anfrage.</translation>
    </message>
    <message>
        <source>Marks and prints in the case. Double-click one, or press Enter, to search it.</source>
        <translation>Spuren und Abdrücke im Fall. Ein Doppelklick oder die Eingabetaste sucht damit.</translation>
    </message>
    <message>
        <source>Earlier searches. Double-click one, or press Enter, to reopen it.</source>
        <translation>Frühere Suchen. Ein Doppelklick oder die Eingabetaste öffnet eine wieder.</translation>
    </message>
    <message>
        <source>Drop a print, a mark or an eye here</source>
        <translation>Abdruck, Spur oder Auge hier ablegen</translation>
    </message>
    <message>
        <source>Search with a &amp;file…</source>
        <translation>Mit Datei su&amp;chen…</translation>
    </message>
    <message>
        <source>Choose a print, mark or eye, or several of one person</source>
        <translation>Abdruck, Spur oder Auge wählen, oder mehrere einer Person</translation>
    </message>
    <message>
        <source>Search with a manif&amp;est…</source>
        <translation>Mi&amp;t Dateiliste suchen…</translation>
    </message>
    <message>
        <source>Choose a manifest of queries</source>
        <translation>Dateiliste mit Anfragen wählen</translation>
    </message>
    <message>
        <source>&amp;Compare two files…</source>
        <translation>&amp;Zwei Dateien vergleichen…</translation>
    </message>
    <message>
        <source>Choose the query (1 of 2)</source>
        <translation>Anfrage wählen (1 von 2)</translation>
    </message>
    <message>
        <source>Choose the known print (2 of 2)</source>
        <translation>Vergleichsabdruck wählen (2 von 2)</translation>
    </message>
    <message>
        <source>Resolution, page or raw si&amp;ze…</source>
        <translation>Auflösung, Seite &amp;oder Rohbildgröße…</translation>
    </message>
    <message>
        <source>A&amp;dd files to the query…</source>
        <translation>Dateien zur Anfrage &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Choose more of the same person&apos;s fingers or eyes</source>
        <translation>Weitere Finger oder Augen derselben Person wählen</translation>
    </message>
    <message>
        <source>Correct the &amp;outline of the query&apos;s iris…</source>
        <translation>I&amp;risumriss der Anfrage korrigieren…</translation>
    </message>
    <message>
        <source>&amp;Search again</source>
        <translation>&amp;Erneut suchen</translation>
    </message>
    <message>
        <source>Search ever&amp;ything</source>
        <translation>&amp;Alles durchsuchen</translation>
    </message>
    <message>
        <source>Marks and &amp;queries in the case</source>
        <translation>Spuren &amp;und Anfragen im Fall</translation>
    </message>
    <message>
        <source>Sa&amp;ved searches</source>
        <translation>Ver&amp;lauf der Suchen</translation>
    </message>
    <message>
        <source>Iris colo&amp;urs</source>
        <translation>&amp;Irisfarben</translation>
    </message>
    <message>
        <source>&amp;Next candidate</source>
        <translation>&amp;Nächster Kandidat</translation>
    </message>
    <message>
        <source>&amp;Previous candidate</source>
        <translation>&amp;Voriger Kandidat</translation>
    </message>
    <message>
        <source>Move the panes to&amp;gether</source>
        <translation>Bilder gemeinsam be&amp;wegen</translation>
    </message>
    <message>
        <source>&amp;Turn the candidate to fit</source>
        <translation>&amp;Kandidaten ausrichten</translation>
    </message>
    <message>
        <source>S&amp;how the candidate in the Gallery</source>
        <translation>Kandidaten im &amp;Bestand zeigen</translation>
    </message>
    <message>
        <source>Examine this mark</source>
        <translation>Diese Spur untersuchen</translation>
    </message>
    <message>
        <source>E&amp;xport the query&apos;s features…</source>
        <translation>&amp;Merkmale der Anfrage exportieren…</translation>
    </message>
    <message>
        <source>query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Export the mar&amp;k as ANSI/NIST…</source>
        <translation>S&amp;pur als ANSI/NIST exportieren…</translation>
    </message>
    <message>
        <source>The search was not completed.</source>
        <translation>Die Suche wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>It is searched against every enrolled print. For a crime-scene mark, tick Mark first. Drop several files to search with one person&apos;s fingers and eyes together. You can also pick one under Queries.</source>
        <translation>Gesucht wird in allen erfassten Abdrücken. Kreuzen Sie bei einer Tatortspur zuerst „Spur“ an. Legen Sie mehrere Dateien ab, um mit den Fingern und Augen einer Person zugleich zu suchen. Sie können auch unter „Anfragen“ wählen.</translation>
    </message>
    <message>
        <source>Open a case to search it. Two files can be compared without one.</source>
        <translation>Öffnen Sie einen Fall, um darin zu suchen. Zwei Dateien lassen sich auch ohne Fall vergleichen.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No candidates. This does not exclude anyone.</source>
        <translation>Keine Kandidaten. Das schließt niemanden aus.</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>Nichts wurde verglichen.</translation>
    </message>
    <message>
        <source>Compare &amp;again</source>
        <translation>&amp;Erneut vergleichen</translation>
    </message>
    <message>
        <source>Search &amp;again</source>
        <translation>&amp;Erneut suchen</translation>
    </message>
</context>
<context>
    <name>whorl::SourceDialog</name>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>Raw width</source>
        <translation>Rohbildbreite</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Raw height</source>
        <translation>Rohbildhöhe</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Page or record</source>
        <translation>Seite oder Datensatz</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>Wie %1 gelesen wird</translation>
    </message>
    <message>
        <source>&amp;Resolution (ppi):</source>
        <translation>&amp;Auflösung (ppi):</translation>
    </message>
    <message>
        <source>&amp;Page or record:</source>
        <translation>&amp;Seite oder Datensatz:</translation>
    </message>
    <message>
        <source>Raw grey size (pixels):</source>
        <translation>Rohbildgröße (Pixel):</translation>
    </message>
    <message>
        <source>Give a size only for a file of bare pixels with no header.</source>
        <translation>Geben Sie eine Größe nur bei einer Datei aus rohen Pixeln ohne Dateikopf an.</translation>
    </message>
</context>
<context>
    <name>whorl::Stage</name>
    <message>
        <source>That is part of the frozen analysis. To change it, choose Analyse again.</source>
        <translation>Das gehört zur festgeschriebenen Analyse. Um es zu ändern, wählen Sie „Neu analysieren“.</translation>
    </message>
</context>
<context>
    <name>whorl::StartView</name>
    <message>
        <source>Enrol prints, search them, and inspect the candidates.</source>
        <translation>Abdrücke erfassen, abgleichen und die Kandidaten prüfen.</translation>
    </message>
    <message>
        <source>One file holds the prints, the searches and their history.</source>
        <translation>Eine Datei enthält die Abdrücke, die Suchen und ihr Protokoll.</translation>
    </message>
    <message>
        <source>Or drop a .whorl file on this window.</source>
        <translation>Oder legen Sie eine .whorl-Datei auf diesem Fenster ab.</translation>
    </message>
    <message>
        <source>Generated prints and marks to try things on.</source>
        <translation>Synthetische Abdrücke und Spuren zum Ausprobieren.</translation>
    </message>
    <message>
        <source>Recent cases</source>
        <translation>Zuletzt geöffnete Fälle</translation>
    </message>
    <message>
        <source>%1   in %2</source>
        <translation>%1   in %2</translation>
    </message>
</context>
<context>
    <name>whorl::StepsPanel</name>
    <message>
        <source>Steps that you add are listed here. The original is never changed.</source>
        <translation>Hier stehen die Schritte, die Sie hinzufügen. Das Original wird nie verändert.</translation>
    </message>
    <message>
        <source>Enhancement steps</source>
        <translation>Aufbereitungsschritte</translation>
    </message>
</context>
<context>
    <name>whorl::StoredQueryList</name>
    <message>
        <source>Mark %1</source>
        <translation>Spur %1</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Abdruck</translation>
    </message>
    <message>
        <source>quality %1</source>
        <translation>Qualität %1</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>synthetisch</translation>
    </message>
    <message>
        <source>Marks and queries</source>
        <translation>Spuren und Anfragen</translation>
    </message>
    <message>
        <source>Marks and prints that you search are kept here, to be searched again.</source>
        <translation>Spuren und Abdrücke, mit denen Sie suchen, bleiben hier für weitere Suchen erhalten.</translation>
    </message>
</context>
<context>
    <name>whorl::StudyDialog</name>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>From each file&apos;s tag</source>
        <translation>Laut jeweiliger Datei</translation>
    </message>
    <message>
        <source>New compression study</source>
        <translation>Neue Kompressionsstudie</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>Start the study</source>
        <translation>Studie starten</translation>
    </message>
    <message>
        <source>R&amp;esolution (ppi):</source>
        <translation>&amp;Auflösung (ppi):</translation>
    </message>
    <message>
        <source>Codecs:</source>
        <translation>Codecs:</translation>
    </message>
    <message>
        <source>&amp;Ratios:</source>
        <translation>&amp;Faktoren:</translation>
    </message>
    <message>
        <source>Dictionary:</source>
        <translation>Wörterbuch:</translation>
    </message>
    <message>
        <source>The shipped one</source>
        <translation>Das mitgelieferte</translation>
    </message>
    <message>
        <source>The study is saved in the case, with its settings.</source>
        <translation>Die Studie wird mit ihren Einstellungen im Fall gespeichert.</translation>
    </message>
    <message>
        <source>No writable case is open, so the study can be exported but is not saved.</source>
        <translation>Es ist kein beschreibbarer Fall geöffnet. Die Studie lässt sich exportieren, wird aber nicht gespeichert.</translation>
    </message>
    <message>
        <source>Choose some prints, and at least one codec.</source>
        <translation>Wählen Sie Abdrücke und mindestens einen Codec.</translation>
    </message>
</context>
<context>
    <name>whorl::StudyPage</name>
    <message>
        <source>Studying</source>
        <translation>Studie läuft</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>Gespeicherte Studien</translation>
    </message>
    <message>
        <source>This study is not saved in a case</source>
        <translation>Diese Studie ist nicht in einer Falldatei gespeichert</translation>
    </message>
    <message>
        <source>Compare the codecs over many prints</source>
        <translation>Codecs über viele Abdrücke vergleichen</translation>
    </message>
    <message>
        <source>Take a folder, or subjects from the gallery, for curves by ratio with their spread.</source>
        <translation>Wählen Sie einen Ordner oder Personen aus dem Bestand, um Kurven nach Faktor samt Streuung zu erhalten.</translation>
    </message>
    <message>
        <source>The compression study is done.</source>
        <translation>Die Kompressionsstudie ist fertig.</translation>
    </message>
    <message>
        <source>%1 UTC · %2</source>
        <translation>%1 UTC · %2</translation>
    </message>
</context>
<context>
    <name>whorl::SubjectActions</name>
    <message>
        <source>Edit &amp;details…</source>
        <translation>Angaben &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Show the print on its &amp;card</source>
        <translation>Abdruck auf &amp;seinem Blatt zeigen</translation>
    </message>
    <message>
        <source>Print as a card at &amp;1:1…</source>
        <translation>Als Blatt in &amp;1:1 drucken…</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another subject…</source>
        <translation>Zu anderer Person &amp;verschieben…</translation>
    </message>
    <message>
        <source>&amp;Merge into another subject…</source>
        <translation>Mit anderer Person &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>Changing the subject</source>
        <translation>Person wird geändert</translation>
    </message>
    <message>
        <source>Drawing the card</source>
        <translation>Blatt wird erstellt</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Every print of this card or file moves from %1. A new ID adds a subject.</source>
        <translation>Alle Abdrücke dieses Blatts oder dieser Datei gehören danach nicht mehr zu %1. Eine neue ID legt eine Person an.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>All the prints and details of %1 go to that subject, whom this ID finds from then on.</source>
        <translation>Alle Abdrücke und Angaben von %1 gehen an jene Person; diese ID führt künftig zu ihr.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>Print as a card</source>
        <translation>Als Blatt drucken</translation>
    </message>
    <message>
        <source>card.pdf</source>
        <translation>Blatt.pdf</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Wrote %1. Print it at actual size.</source>
        <translation>%1 wurde geschrieben. Drucken Sie die Datei in tatsächlicher Größe.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Abdrücke</translation>
    </message>
    <message>
        <source>The latest of each finger</source>
        <translation>Der neueste jedes Fingers</translation>
    </message>
    <message>
        <source>To subject</source>
        <translation>Zu Person</translation>
    </message>
    <message>
        <source>Give the subject&apos;s ID.</source>
        <translation>Geben Sie die Personen-ID an.</translation>
    </message>
    <message>
        <source>Prints moved to %1: %2.</source>
        <translation>Zu %1 verschobene Abdrücke: %2.</translation>
    </message>
    <message>
        <source>These are not the prints that subject &quot;%1&quot; has on file.</source>
        <translation>Das sind nicht die Abdrücke, die für Person „%1“ im Bestand sind.</translation>
    </message>
    <message>
        <source>The history will record that you joined them all the same.</source>
        <translation>Das Protokoll hält fest, dass Sie sie trotzdem zusammengeführt haben.</translation>
    </message>
    <message>
        <source>It is the same person</source>
        <translation>Es ist dieselbe Person</translation>
    </message>
</context>
<context>
    <name>whorl::SubjectPanel</name>
    <message>
        <source>Minutiae only</source>
        <translation>Nur Minuzien</translation>
    </message>
    <message>
        <source>Plain, %1</source>
        <translation>Flach, %1</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>Qualität %1</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>Nicht suchbar</translation>
    </message>
    <message>
        <source>Amputated</source>
        <translation>Amputiert</translation>
    </message>
    <message>
        <source>Unable to print</source>
        <translation>Nicht abnehmbar</translation>
    </message>
    <message>
        <source>The subject&apos;s prints</source>
        <translation>Abdrücke der Person</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>generated, not a person</source>
        <translation>synthetisch, keine echte Person</translation>
    </message>
    <message>
        <source>elimination only</source>
        <translation>nur Berechtigtenabgleich</translation>
    </message>
    <message>
        <source>No print of this finger is enrolled.</source>
        <translation>Von diesem Finger ist kein Abdruck erfasst.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>%1 of 100</source>
        <translation>%1 von 100</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minuzien</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Grundmuster</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 at %L2 ppi</source>
        <translation>%1 mit %L2 ppi</translation>
    </message>
    <message>
        <source>Cut from</source>
        <translation>Ausschnitt aus</translation>
    </message>
    <message>
        <source>%1, block %2</source>
        <translation>%1, Feld %2</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Enrolled (UTC)</source>
        <translation>Erfasst (UTC)</translation>
    </message>
</context>
<context>
    <name>whorl::Task</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
</context>
<context>
    <name>whorl::TrainingDialog</name>
    <message>
        <source>&amp;Update the dictionary in use from the patches that it codes badly</source>
        <translation>&amp;Verwendetes Wörterbuch mit den Patches aktualisieren, die es schlecht codiert</translation>
    </message>
    <message>
        <source>Keep it in the &amp;case</source>
        <translation>&amp;Im Fall ablegen</translation>
    </message>
    <message>
        <source>Save it as a &amp;file</source>
        <translation>&amp;Als Datei speichern</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Train a dictionary</source>
        <translation>Wörterbuch trainieren</translation>
    </message>
    <message>
        <source>Atoms of Sparse classic</source>
        <translation>Atome von Sparse classic</translation>
    </message>
    <message>
        <source>Atoms of Sparse: a basis a row</source>
        <translation>Atome von Sparse: eine Basis je Zeile</translation>
    </message>
    <message>
        <source>Atoms to show</source>
        <translation>Zu zeigende Atome</translation>
    </message>
    <message>
        <source>Picture of the atoms</source>
        <translation>Bild der Atome</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training läuft</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Abgebrochen. Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>These are the atoms of the dictionary in use.</source>
        <translation>Das sind die Atome des verwendeten Wörterbuchs.</translation>
    </message>
    <message>
        <source>Patches at random</source>
        <translation>Zufällige Patches</translation>
    </message>
    <message>
        <source>Patches by ridge orientation</source>
        <translation>Patches nach Leistenrichtung</translation>
    </message>
    <message>
        <source>Learned (K-SVD)</source>
        <translation>Gelernt (K-SVD)</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 Pixel</translation>
    </message>
    <message>
        <source>Lab %1</source>
        <translation>Labor %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>Atome</translation>
    </message>
    <message>
        <source>Training patches</source>
        <translation>Trainingspatches</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Add the prints to learn from.</source>
        <translation>Fügen Sie die Abdrücke hinzu, aus denen gelernt wird.</translation>
    </message>
    <message>
        <source>A dictionary that is learned from the gallery must be kept in the case.</source>
        <translation>Ein aus dem Bestand gelerntes Wörterbuch muss im Fall abgelegt werden.</translation>
    </message>
    <message>
        <source>Save the dictionary</source>
        <translation>Wörterbuch speichern</translation>
    </message>
    <message>
        <source>dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Now in use: %1.</source>
        <translation>Jetzt verwendet: %1.</translation>
    </message>
    <message>
        <source>Problems: %1. The first: %2</source>
        <translation>Probleme: %1. Das erste: %2</translation>
    </message>
    <message>
        <source>Stop training?</source>
        <translation>Training abbrechen?</translation>
    </message>
    <message>
        <source>Nothing of it is saved.</source>
        <translation>Nichts davon wird gespeichert.</translation>
    </message>
    <message>
        <source>Stop training</source>
        <translation>Training abbrechen</translation>
    </message>
</context>
<context>
    <name>whorl::TraitTable</name>
    <message>
        <source>Traits of the query</source>
        <translation>Finger und Augen der Anfrage</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Finger/Auge</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Own rank</source>
        <translation>Einzelrang</translation>
    </message>
    <message>
        <source>none held</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>%1: the subject has nothing to compare it with, which counts neither for nor against.</source>
        <translation>%1: Von der Person liegt dazu nichts zum Vergleich vor; das zählt weder dafür noch dagegen.</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>%1 points to another subject.</source>
        <translation>%1 weist auf eine andere Person.</translation>
    </message>
</context>
<context>
    <name>whorl::TransactionExport</name>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>%1 was not searched as a mark. Export an enrolled print with its subject, from the Gallery.</source>
        <translation>%1 wurde nicht als Spur gesucht. Einen erfassten Abdruck exportieren Sie mit seiner Person unter „Bestand“.</translation>
    </message>
    <message>
        <source>Another export is still being written.</source>
        <translation>Ein anderer Export wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Export as ANSI/NIST</source>
        <translation>Als ANSI/NIST exportieren</translation>
    </message>
    <message>
        <source>ANSI/NIST file (*.an2)</source>
        <translation>ANSI/NIST-Datei (*.an2)</translation>
    </message>
    <message>
        <source>Electronic fingerprint transmission (*.eft)</source>
        <translation>Elektronische Fingerabdruckübermittlung (*.eft)</translation>
    </message>
    <message>
        <source>Wrote %1, with the control number %2.</source>
        <translation>%1 wurde mit der Kontrollnummer %2 geschrieben.</translation>
    </message>
</context>
<context>
    <name>whorl::TrialPanes</name>
    <message>
        <source>%1: %2, subject %3</source>
        <translation>%1: %2, Person %3</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Gegenstück</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Konkurrent</translation>
    </message>
    <message>
        <source>Beside the probe</source>
        <translation>Neben der Anfrage</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>The gallery has no mate.</source>
        <translation>Der Bestand enthält kein Gegenstück.</translation>
    </message>
    <message>
        <source>The mate has rank %1.</source>
        <translation>Das Gegenstück hat Rang %1.</translation>
    </message>
    <message>
        <source>The mate was not listed.</source>
        <translation>Das Gegenstück wurde nicht aufgelistet.</translation>
    </message>
    <message>
        <source>%1 Mate&apos;s score: %2. Rival&apos;s: %3.</source>
        <translation>%1 Score des Gegenstücks: %2. Des Konkurrenten: %3.</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>Nicht vorhanden.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Anfrage</translation>
    </message>
</context>
<context>
    <name>whorl::Workbench</name>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
</context>
</TS>
