<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AddMarksCommand</name>
    <message>
        <source>Add photographs or scans of marks to an investigation, without searching</source>
        <translatorcomment>Model-translated: made by a language model, and not reviewed by a native-speaking examiner.</translatorcomment>
        <translation>Añade fotografías o escaneos de huellas a una investigación, sin buscarlas</translation>
    </message>
    <message>
        <source>Kept as they are; they need no resolution</source>
        <translation>Se conservan tal cual; no necesitan resolución</translation>
    </message>
    <message>
        <source>What they were found on</source>
        <translation>Indicio en el que se hallaron</translation>
    </message>
    <message>
        <source>The finger, joint or palm, if it is known</source>
        <translation>El dedo, la falange o la palma, si se conoce</translation>
    </message>
    <message>
        <source>Only this page or record of each file</source>
        <translation>Solo esta página o registro de cada archivo</translation>
    </message>
</context>
<context>
    <name>AnalyseCommand</name>
    <message>
        <source>Scale, crop, enhance, mark up, assess and freeze a mark</source>
        <translation>Fija la escala de una huella, la recorta, realza, marca y valora, y bloquea su análisis</translation>
    </message>
    <message>
        <source>Its ID: M1</source>
        <translation>Su ID: M1</translation>
    </message>
    <message>
        <source>First start a new version from a frozen analysis</source>
        <translation>Inicia primero una versión nueva a partir de un análisis bloqueado</translation>
    </message>
    <message>
        <source>Two places on its ruler, in the original&apos;s pixels, and the millimetres between them</source>
        <translation>Dos puntos de su testigo métrico, en píxeles del original, y los milímetros entre ellos</translation>
    </message>
    <message>
        <source>In the original&apos;s pixels, or none</source>
        <translation>En píxeles del original, o none</translation>
    </message>
    <message>
        <source>First remove its enhancement steps</source>
        <translation>Quita primero sus pasos de realce</translation>
    </message>
    <message>
        <source>Add a step: channel=green, levels=BLACK,WHITE,GAMMA, contrast=MM,PERCENT, invert, mirror, turn=DEGREES, notch=PERCENT, ridges=PERCENT</source>
        <translation>Añade un paso: channel=green, levels=NEGRO,BLANCO,GAMMA, contrast=MM,PORCENTAJE, invert, mirror, turn=GRADOS, notch=PORCENTAJE, ridges=PORCENTAJE</translation>
    </message>
    <message>
        <source>Add a point: the original&apos;s pixels, degrees anticlockwise, then optionally ending, bifurcation, unsure, core or delta, and green, yellow or red</source>
        <translation>Añade un punto: píxeles del original, grados en sentido antihorario y, si se desea, ending, bifurcation, unsure, core o delta, y green, yellow o red</translation>
    </message>
    <message>
        <source>The finger, joint or palm that it is taken for</source>
        <translation>El dedo, la falange o la palma que se supone que es</translation>
    </message>
    <message>
        <source>What it is good for</source>
        <translation>Qué valor tiene</translation>
    </message>
    <message>
        <source>Replaces the notes on the analysis</source>
        <translation>Reemplaza las notas sobre el análisis</translation>
    </message>
    <message>
        <source>Then freeze it, which comparison needs</source>
        <translation>Después lo bloquea, como exige el cotejo</translation>
    </message>
    <message>
        <source>an iris is not a mark</source>
        <translation>un iris no es una huella</translation>
    </message>
    <message>
        <source>the point at %1,%2 is outside the mark&apos;s image</source>
        <translation>el punto %1,%2 queda fuera de la imagen de la huella</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a type nor a confidence</source>
        <translation>«%1» no es ni un tipo ni un grado de confianza</translation>
    </message>
</context>
<context>
    <name>BackupCommand</name>
    <message>
        <source>Copy a case, even while it is in use, and check the copy</source>
        <translation>Copia un caso, incluso mientras está en uso, y comprueba la copia</translation>
    </message>
    <message>
        <source>The copy, or a folder for it; beside the case if not given</source>
        <translation>La copia, o una carpeta para ella; si se omite, junto al caso</translation>
    </message>
    <message>
        <source>Backed up to %1, which is whole. Audit chain head: %2</source>
        <translation>Copia de seguridad guardada en %1; está íntegra. Hash final de la cadena de auditoría: %2</translation>
    </message>
    <message>
        <source>Backed up to %1, which is damaged. Keep the earlier backups, and check the case.</source>
        <translation>Copia de seguridad guardada en %1, pero está dañada. Conserve las copias anteriores y compruebe el caso.</translation>
    </message>
</context>
<context>
    <name>BinaryRecord</name>
    <message>
        <source>a minutia&apos;s angle is more than a full turn</source>
        <translation>el ángulo de una minucia supera una vuelta completa</translation>
    </message>
    <message>
        <source>the record is of an edition other than ISO 19794-2:2005 and ANSI 378-2004</source>
        <translation>el registro es de una edición distinta de ISO 19794-2:2005 y ANSI 378-2004</translation>
    </message>
    <message>
        <source>the record should have %1 bytes, and the file has %2</source>
        <translation>el registro debería tener %1 bytes, y el archivo tiene %2</translation>
    </message>
    <message>
        <source>the record holds no finger</source>
        <translation>el registro no contiene ningún dedo</translation>
    </message>
    <message>
        <source>finger view %1</source>
        <translation>vista de dedo %1</translation>
    </message>
    <message>
        <source>the record is longer than its finger views, so a count in it is damaged</source>
        <translation>el registro es más largo que sus vistas de dedo, así que uno de sus contadores está dañado</translation>
    </message>
</context>
<context>
    <name>ByteReader</name>
    <message>
        <source>cut short or damaged: %1 bytes needed and %2 left</source>
        <translation>truncado o dañado: se necesitan %1 bytes y quedan %2</translation>
    </message>
    <message>
        <source>%1, at byte %2</source>
        <translation>%1, en el byte %2</translation>
    </message>
</context>
<context>
    <name>ByteWriter</name>
    <message>
        <source>the format has no room for the value %1, at byte %2</source>
        <translation>el valor %1 no cabe en el formato, en el byte %2</translation>
    </message>
</context>
<context>
    <name>CardLayout</name>
    <message>
        <source>%1 must be a list of %2 numbers, in inches</source>
        <translation>%1 debe ser una lista de %2 números, en pulgadas</translation>
    </message>
    <message>
        <source>%1: its box must lie on the card, and be from %2 to %3 inches a side</source>
        <translation>%1: su recuadro debe quedar dentro de la ficha y medir entre %2 y %3 pulgadas por lado</translation>
    </message>
    <message>
        <source>the layout has no name</source>
        <translation>el modelo no tiene nombre</translation>
    </message>
    <message>
        <source>a card is from %1 to %2 inches a side</source>
        <translation>una ficha mide entre %1 y %2 pulgadas por lado</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>the layout has no blocks</source>
        <translation>el modelo no tiene casillas</translation>
    </message>
    <message>
        <source>%1: a layout has positions 1 to 15, each once</source>
        <translation>%1: un modelo tiene las posiciones 1 a 15, sin repetir ninguna</translation>
    </message>
    <message>
        <source>each line must be level or upright, and lie on the card</source>
        <translation>cada línea debe ser horizontal o vertical y quedar dentro de la ficha</translation>
    </message>
    <message>
        <source>a card is found by its printed lines: the layout needs two level and two upright ones, and no more than %1 in all</source>
        <translation>una ficha se localiza por sus líneas impresas: el modelo necesita dos horizontales y dos verticales, y no más de %1 en total</translation>
    </message>
    <message>
        <source>this is not a card layout, which is JSON in UTF-8: %1 on line %2</source>
        <translation>esto no es un modelo de ficha, que es JSON en UTF-8: %1 en la línea %2</translation>
    </message>
    <message>
        <source>this is not a card layout, which has &quot;format&quot;: %1</source>
        <translation>esto no es un modelo de ficha, que lleva &quot;format&quot;: %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>casilla %1</translation>
    </message>
    <message>
        <source>each line</source>
        <translation>cada línea</translation>
    </message>
</context>
<context>
    <name>CardsCommand</name>
    <message>
        <source>List the cards that wait for review, or a subject&apos;s cards</source>
        <translation>Lista las fichas pendientes de revisión o las de un sujeto</translation>
    </message>
    <message>
        <source>This subject&apos;s cards instead</source>
        <translation>En su lugar, las fichas de este sujeto</translation>
    </message>
    <message>
        <source>Take this entry out of the queue</source>
        <translation>Quita esta entrada de la cola</translation>
    </message>
    <message>
        <source>%1: the queue has no entry %2</source>
        <translation>%1: la cola no tiene la entrada %2</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Held as</source>
        <translation>Retenida por</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Tomada</translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation>SHA-256 del archivo</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Write the court chart of a mark: both images, with numbered points</source>
        <translation>Crea la lámina demostrativa de una huella: ambas imágenes, con los puntos numerados</translation>
    </message>
    <message>
        <source>The mark</source>
        <translation>La huella</translation>
    </message>
    <message>
        <source>Only the conclusion on this person</source>
        <translation>Solo la conclusión sobre esta persona</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Check a case&apos;s structure, every hash and the audit chain</source>
        <translation>Comprueba la estructura de un caso, todos los hashes y la cadena de auditoría</translation>
    </message>
    <message>
        <source>A head from an earlier check or report, which the chain must still hold</source>
        <translation>Hash final de una comprobación o un informe anterior, que debe seguir en la cadena</translation>
    </message>
    <message>
        <source>The case is whole: %1 originals, %2 templates, %3 audit entries</source>
        <translation>El caso está íntegro. Originales: %1; plantillas: %2; entradas de auditoría: %3</translation>
    </message>
    <message>
        <source>Audit chain head: %1</source>
        <translation>Hash final de la cadena de auditoría: %1</translation>
    </message>
    <message>
        <source>The recorded hash is that of entry %1, so the history up to there is unchanged</source>
        <translation>El hash anotado es el de la entrada %1, así que el historial no ha cambiado hasta ese punto</translation>
    </message>
    <message>
        <source>The case is damaged. Keep it as it is, and go on from a backup.</source>
        <translation>El caso está dañado. Consérvelo tal como está y continúe con una copia de seguridad.</translation>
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
        <translation>Sparse clásico</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>Códec</translation>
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
        <translation>Similitud estructural</translation>
    </message>
    <message>
        <source>Spectrum error, dB</source>
        <translation>Error espectral, dB</translation>
    </message>
    <message>
        <source>Spectrum error</source>
        <translation>Error espectral</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>Inventadas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Minutiae accuracy</source>
        <translation>Exactitud de minucias</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>Minutiae recall</source>
        <translation>Exhaustividad de minucias</translation>
    </message>
    <message>
        <source>Accuracy + recall</source>
        <translation>Exact. + exhaust.</translation>
    </message>
    <message>
        <source>Minutiae accuracy + recall</source>
        <translation>Exactitud + exhaustividad de minucias</translation>
    </message>
    <message>
        <source>Match score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Match score against the original</source>
        <translation>Puntuación frente al original</translation>
    </message>
    <message>
        <source>Encode, ms</source>
        <translation>Codif., ms</translation>
    </message>
    <message>
        <source>Time to encode</source>
        <translation>Tiempo de codificación</translation>
    </message>
    <message>
        <source>Decode, ms</source>
        <translation>Decodif., ms</translation>
    </message>
    <message>
        <source>Time to decode</source>
        <translation>Tiempo de decodificación</translation>
    </message>
    <message>
        <source>Minutiae are paired one to one within %1 pixels at 500 ppi and %2°. Accuracy is kept ÷ found; recall is kept ÷ the original&apos;s.</source>
        <translation>Las minucias se emparejan una a una con un margen de %1 píxeles a 500 ppi y de %2°. La exactitud es conservadas ÷ encontradas; la exhaustividad, conservadas ÷ las del original.</translation>
    </message>
    <message>
        <source>Cycles a millimetre</source>
        <translation>Ciclos por milímetro</translation>
    </message>
    <message>
        <source>Change, dB</source>
        <translation>Variación, dB</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Spectrum, less the original&apos;s</source>
        <translation>Espectro, menos el del original</translation>
    </message>
    <message>
        <source>Ridge-frequency spectrum</source>
        <translation>Espectro de frecuencias de las crestas</translation>
    </message>
    <message>
        <source>Power, dB</source>
        <translation>Potencia, dB</translation>
    </message>
    <message>
        <source>%1 at %2:1</source>
        <translation>%1 a %2:1</translation>
    </message>
    <message>
        <source>%1. Minutiae: %2. Its score against itself: %3.</source>
        <translation>%1. Minucias: %2. Puntuación frente a sí misma: %3.</translation>
    </message>
    <message>
        <source>The original was already compressed with loss.</source>
        <translation>El original ya estaba comprimido con pérdida.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>give a name, = and a value</source>
        <translation>indique un nombre, = y un valor</translation>
    </message>
    <message>
        <source>A detail; an empty value removes it</source>
        <translation>Un dato; un valor vacío lo quita</translation>
    </message>
    <message>
        <source>the code is XX, UP or empty</source>
        <translation>el código es XX, UP o vacío</translation>
    </message>
    <message>
        <source>XX for amputated, UP for unable to print, empty for neither</source>
        <translation>XX si está amputado, UP si es imposible de tomar, vacío en otro caso</translation>
    </message>
    <message>
        <source>likely hits of unsolved marks: %1; `whorl-cli inbox` lists them</source>
        <translation>alertas de posible coincidencia en huellas sin resolver: %1; `whorl-cli inbox` las muestra</translation>
    </message>
    <message>
        <source>The lab&apos;s own number or name for it</source>
        <translation>Número o nombre que le da el laboratorio</translation>
    </message>
    <message>
        <source>Where it came from</source>
        <translation>Su procedencia</translation>
    </message>
    <message>
        <source>Replaces its notes</source>
        <translation>Reemplaza sus notas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that can be used</source>
        <translation>«%1» no es un número válido</translation>
    </message>
    <message>
        <source>give %1 numbers with commas between them</source>
        <translation>indique %1 números separados por comas</translation>
    </message>
    <message>
        <source>on exhibit %1</source>
        <translation>en el indicio %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>the results could not be written to standard output; is the disk full?</source>
        <translation>no se pudieron escribir los resultados en la salida estándar; ¿está lleno el disco?</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>[%1] %2%, %3:%4 left</source>
        <translation>[%1] %2%, faltan %3:%4</translation>
    </message>
    <message>
        <source>stopped; what was finished is kept</source>
        <translation>detenido; lo que ya había terminado se conserva</translation>
    </message>
    <message>
        <source>out of memory; close other programs, or use fewer --threads</source>
        <translation>memoria insuficiente; cierre otros programas o reduzca --threads</translation>
    </message>
    <message>
        <source>Example:
  whorl-cli %1</source>
        <translation>Ejemplo:
  whorl-cli %1</translation>
    </message>
    <message>
        <source>give a whole number from %1 to %2</source>
        <translation>indique un número entero entre %1 y %2</translation>
    </message>
    <message>
        <source>give a number from %1 to %2</source>
        <translation>indique un número entre %1 y %2</translation>
    </message>
    <message>
        <source>Replace an existing output</source>
        <translation>Reemplaza el archivo de salida si ya existe</translation>
    </message>
    <message>
        <source>Pixels per inch, whatever the file&apos;s tag says</source>
        <translation>Píxeles por pulgada, diga lo que diga la etiqueta del archivo</translation>
    </message>
    <message>
        <source>give the width and height, as in 800x750</source>
        <translation>indique el ancho y el alto, por ejemplo 800x750</translation>
    </message>
    <message>
        <source>The file is bare grey pixels of this size</source>
        <translation>El archivo contiene solo píxeles de gris, con este tamaño</translation>
    </message>
    <message>
        <source>The case file</source>
        <translation>Archivo del caso</translation>
    </message>
    <message>
        <source>The investigation, if not the default one</source>
        <translation>La investigación, si no es la predeterminada</translation>
    </message>
    <message>
        <source>Whorl, the forensic fingerprint workbench</source>
        <translation>Whorl, estación de trabajo de dactiloscopia forense</translation>
    </message>
    <message>
        <source>Example:
  whorl-cli search --help</source>
        <translation>Ejemplo:
  whorl-cli search --help</translation>
    </message>
    <message>
        <source>A lab&apos;s dictionary that a sparse file was coded with</source>
        <translation>Diccionario de laboratorio con el que se codificó un archivo Sparse</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>Escribe un objeto JSON por línea</translation>
    </message>
    <message>
        <source>Use at most this many threads</source>
        <translation>Usa como máximo este número de hilos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of pixels</source>
        <translation>«%1» no es un número de píxeles</translation>
    </message>
    <message>
        <source>give six numbers: x, y and radius of the pupil, then of the whole iris</source>
        <translation>indique seis números: los de la pupila (x, y, radio) y después los del iris entero</translation>
    </message>
    <message>
        <source>the pupil comes first, and must lie well within the iris&apos;s outer circle</source>
        <translation>la pupila va primero y debe quedar claramente dentro del círculo exterior del iris</translation>
    </message>
    <message>
        <source>Place the pupil and the iris by hand, in pixels</source>
        <translation>Coloca a mano la pupila y el iris, en píxeles</translation>
    </message>
    <message>
        <source>circles are for one file, with --position iris, left-iris or right-iris</source>
        <translation>los círculos son para un solo archivo, con --position iris, left-iris o right-iris</translation>
    </message>
    <message>
        <source>How irises are compared (code)</source>
        <translation>Cómo se comparan los iris (code)</translation>
    </message>
    <message>
        <source>Compare an iris only with this many that are nearest in colour</source>
        <translation>Compara cada iris solo con esta cantidad de iris, los más próximos en color</translation>
    </message>
    <message>
        <source>How one person&apos;s fingers and eyes make one list (score)</source>
        <translation>Cómo se combinan los dedos y los ojos de una persona en una sola lista (score)</translation>
    </message>
    <message>
        <source>give a number from 1</source>
        <translation>indique un número a partir de 1</translation>
    </message>
    <message>
        <source>notable</source>
        <translation>destacada</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>en espejo</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>generado</translation>
    </message>
    <message>
        <source>traits disagree</source>
        <translation>los rasgos discrepan</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Shuffled, without scores.</source>
        <translation>En orden aleatorio, sin puntuaciones.</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Búsqueda %1</translation>
    </message>
    <message>
        <source>Unsaved search</source>
        <translation>Búsqueda sin guardar</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 frente a %3</translation>
    </message>
    <message>
        <source>%1; --index none compares them all.</source>
        <translation>%1; --index none las compara todas.</translation>
    </message>
    <message>
        <source>%1 only; --position unknown searches every finger.</source>
        <translation>Solo %1; --position unknown busca en todos los dedos.</translation>
    </message>
    <message>
        <source>Searched by the minutiae recorded in the file.</source>
        <translation>Se buscó con las minucias que constan en el archivo.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Each trait&apos;s score (rank)</source>
        <translation>Puntuación (puesto) de cada rasgo</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Fundamento</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>The traits point to different people: a record or the query may be mislabelled.</source>
        <translation>Los rasgos apuntan a personas distintas: puede haber un error de etiquetado en un registro o en la consulta.</translation>
    </message>
    <message>
        <source>No score is notable. That is not an exclusion.</source>
        <translation>Ninguna puntuación es destacada. Eso no es una exclusión.</translation>
    </message>
    <message>
        <source>a print since removed</source>
        <translation>una impresión ya eliminada</translation>
    </message>
    <message>
        <source>%1 (mark %2)</source>
        <translation>%1 (huella %2)</translation>
    </message>
    <message>
        <source>%1 (%2 prints)</source>
        <translation>%1 (%2 impresiones)</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(eliminado)</translation>
    </message>
</context>
<context>
    <name>CompareCodecsCommand</name>
    <message>
        <source>Measure fidelity and minutiae survival by codec and ratio, at equal bytes</source>
        <translation>Mide la fidelidad y la conservación de minucias por códec y relación de compresión, a igualdad de bytes</translation>
    </message>
    <message>
        <source>Images, ANSI/NIST files or folders</source>
        <translation>Imágenes, archivos ANSI/NIST o carpetas</translation>
    </message>
    <message>
        <source>Save the study here; with no files, study its gallery</source>
        <translation>Guarda aquí el estudio; sin archivos, estudia su galería</translation>
    </message>
    <message>
        <source>Of the gallery, only these subjects</source>
        <translation>De la galería, solo estos sujetos</translation>
    </message>
    <message>
        <source>Of %1 (all but the last)</source>
        <translation>De entre %1 (todos menos el último)</translation>
    </message>
    <message>
        <source>Each file has at most pixels ÷ ratio bytes (10,15,20,25,30,35,40)</source>
        <translation>Cada archivo ocupa como máximo píxeles ÷ relación bytes (10,15,20,25,30,35,40)</translation>
    </message>
    <message>
        <source>A lab&apos;s own: its file, or its name in the case</source>
        <translation>Uno propio del laboratorio: su archivo o su nombre en el caso</translation>
    </message>
    <message>
        <source>Of the gallery, only this finger</source>
        <translation>De la galería, solo este dedo</translation>
    </message>
    <message>
        <source>Show a saved study again</source>
        <translation>Vuelve a mostrar un estudio guardado</translation>
    </message>
    <message>
        <source>List the saved studies</source>
        <translation>Lista los estudios guardados</translation>
    </message>
    <message>
        <source>give files or folders, or a --case</source>
        <translation>indique archivos o carpetas, o un --case</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Score two prints or two irises as a search would, and show what they share</source>
        <translation>Puntúa dos impresiones o dos iris como lo haría una búsqueda, y muestra lo que tienen en común</translation>
    </message>
    <message>
        <source>The print or mark in question</source>
        <translation>La impresión o huella dubitada</translation>
    </message>
    <message>
        <source>The known print</source>
        <translation>La impresión indubitada</translation>
    </message>
    <message>
        <source>Which finger to take from a file of several, or iris</source>
        <translation>Qué dedo tomar de un archivo con varios, o iris</translation>
    </message>
    <message>
        <source>KNOWN&apos;s resolution, where --ppi is QUERY&apos;s alone</source>
        <translation>Resolución de KNOWN, cuando --ppi es solo la de QUERY</translation>
    </message>
    <message>
        <source>QUERY&apos;s page or record</source>
        <translation>Página o registro de QUERY</translation>
    </message>
    <message>
        <source>KNOWN&apos;s page or record</source>
        <translation>Página o registro de KNOWN</translation>
    </message>
    <message>
        <source>QUERY is a crime-scene mark</source>
        <translation>QUERY es una huella latente</translation>
    </message>
    <message>
        <source>Try QUERY flipped left to right as well</source>
        <translation>Prueba también QUERY volteada de izquierda a derecha</translation>
    </message>
    <message>
        <source>%1: it is tagged %2 ppi, but --ppi applies to both files; give --known-ppi if the tag is right</source>
        <translation>%1: su etiqueta indica %2 ppi, pero --ppi se aplica a ambos archivos; use --known-ppi si la etiqueta es correcta</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Query x</source>
        <translation>Consulta x</translation>
    </message>
    <message>
        <source>Query y</source>
        <translation>Consulta y</translation>
    </message>
    <message>
        <source>Known x</source>
        <translation>Indubitada x</translation>
    </message>
    <message>
        <source>Known y</source>
        <translation>Indubitada y</translation>
    </message>
    <message>
        <source>Score %1 with the query mirrored, %2 paired minutiae</source>
        <translation>Puntuación %1 con la consulta en espejo; minucias emparejadas: %2</translation>
    </message>
    <message>
        <source>Score %1, %2 paired minutiae</source>
        <translation>Puntuación %1; minucias emparejadas: %2</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntuación %1</translation>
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
        <translation>Comprime una imagen con pérdida, según una relación o una tasa de bits</translation>
    </message>
    <message>
        <source>The file to write, whatever its ending</source>
        <translation>Archivo de salida, sea cual sea su extensión</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>Formato de salida</translation>
    </message>
    <message>
        <source>The whole file is at most pixels ÷ N bytes</source>
        <translation>El archivo entero ocupa como máximo píxeles ÷ N bytes</translation>
    </message>
    <message>
        <source>Bits a pixel; for WSQ, the standard&apos;s own parameter</source>
        <translation>Bits por píxel; en WSQ, el parámetro propio de la norma</translation>
    </message>
    <message>
        <source>A lab&apos;s own dictionary for a sparse codec: a file, or the id or name of one in --case</source>
        <translation>Diccionario propio del laboratorio para un códec Sparse: un archivo, o el id o el nombre de uno de --case</translation>
    </message>
    <message>
        <source>The case that keeps the dictionary</source>
        <translation>Caso que guarda el diccionario</translation>
    </message>
    <message>
        <source>give --ratio or --bitrate</source>
        <translation>indique --ratio o --bitrate</translation>
    </message>
</context>
<context>
    <name>ConcludeCommand</name>
    <message>
        <source>Record your conclusion on a mark and a person, or ask for its verification</source>
        <translation>Hace constar su conclusión sobre una huella y una persona, o solicita su verificación</translation>
    </message>
    <message>
        <source>Ask for it; with no DECISION, of the conclusion that stands</source>
        <translation>La solicita; sin DECISION, la de la conclusión vigente</translation>
    </message>
    <message>
        <source>Its ID: M1</source>
        <translation>Su ID: M1</translation>
    </message>
    <message>
        <source>The person&apos;s ID</source>
        <translation>ID de la persona</translation>
    </message>
    <message>
        <source>The two of support only where the lab concludes in five steps</source>
        <translation>Las dos de apoyo, solo si el laboratorio concluye con cinco niveles</translation>
    </message>
    <message>
        <source>Always needed</source>
        <translation>Siempre obligatorio</translation>
    </message>
    <message>
        <source>The sample that it rests on, by its number in `list`</source>
        <translation>Muestra en la que se basa, por su número en `list`</translation>
    </message>
    <message>
        <source>The numbers of the other samples that you compared, or all</source>
        <translation>Números de las demás muestras que usted cotejó, o all</translation>
    </message>
    <message>
        <source>What fell short, if it is inconclusive</source>
        <translation>Qué fue insuficiente, si el resultado es no concluyente</translation>
    </message>
    <message>
        <source>give a DECISION, or ask for --verification</source>
        <translation>indique una DECISION o solicite --verification</translation>
    </message>
    <message>
        <source>%1: there is no conclusion on %2 to verify</source>
        <translation>%1: no hay ninguna conclusión sobre %2 que verificar</translation>
    </message>
    <message>
        <source>--seen takes the numbers of samples, or all</source>
        <translation>--seen admite números de muestra, o all</translation>
    </message>
</context>
<context>
    <name>Conversion</name>
    <message>
        <source>%1: this is a case&apos;s name; choose another</source>
        <translation>%1: es un nombre de caso; elija otro</translation>
    </message>
    <message>
        <source>colour was turned to grey</source>
        <translation>el color se convirtió a grises</translation>
    </message>
    <message>
        <source>16 bits were reduced to 8; TIFF and JPEG 2000 keep them</source>
        <translation>los 16 bits se redujeron a 8; TIFF y JPEG 2000 los conservan</translation>
    </message>
    <message>
        <source>this format cannot hold the resolution, %1 ppi</source>
        <translation>este formato no puede guardar la resolución, %1 ppi</translation>
    </message>
    <message>
        <source>its pixels, at %1 × %2 ppi, were resampled to square ones</source>
        <translation>sus píxeles, de %1 × %2 ppi, se remuestrearon para hacerlos cuadrados</translation>
    </message>
    <message>
        <source>it is a reconstruction from a sparse file, and this format cannot say so</source>
        <translation>es una reconstrucción a partir de un archivo Sparse, y este formato no permite indicarlo</translation>
    </message>
    <message>
        <source>the source was already compressed with loss, and has now lost more</source>
        <translation>la imagen de partida ya estaba comprimida con pérdida, y ahora ha perdido más</translation>
    </message>
    <message>
        <source>WSQ is meant for 500 ppi, and this image has %1</source>
        <translation>WSQ está pensado para 500 ppi, y esta imagen tiene %1</translation>
    </message>
    <message>
        <source>it cannot be reduced to 500 ppi without knowing its resolution; give one</source>
        <translation>no se puede reducir a 500 ppi sin conocer su resolución; indíquela</translation>
    </message>
    <message>
        <source>it has only %1 ppi, and nothing is scaled up</source>
        <translation>solo tiene %1 ppi, y nunca se aumenta la resolución</translation>
    </message>
    <message>
        <source>%1: it holds minutiae, and no image</source>
        <translation>%1: contiene minucias, pero ninguna imagen</translation>
    </message>
    <message>
        <source>other programs misread WSQ under %1 pixels a side; choose another format</source>
        <translation>otros programas leen mal un WSQ de menos de %1 píxeles por lado; elija otro formato</translation>
    </message>
    <message>
        <source>%1 cannot fit this image into %2 bytes; its smallest file has %3, so compress it less</source>
        <translation>%1 no puede reducir esta imagen a %2 bytes; su archivo más pequeño ocupa %3, así que comprímala menos</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .tif, .jp2, .j2k, .bmp, .pgm, .raw, .jpg or .wsq</source>
        <translation>%1: el nombre debe terminar en .png, .tif, .jp2, .j2k, .bmp, .pgm, .raw, .jpg o .wsq</translation>
    </message>
    <message>
        <source>the ratio or bit rate must be above 0</source>
        <translation>la relación o la tasa de bits debe ser mayor que 0</translation>
    </message>
    <message>
        <source>%1: %2, %3 bytes, %4:1</source>
        <translation>%1: %2, %3 bytes, %4:1</translation>
    </message>
</context>
<context>
    <name>ConversionCommand</name>
    <message>
        <source>An image, or an ANSI/NIST file</source>
        <translation>Una imagen o un archivo ANSI/NIST</translation>
    </message>
    <message>
        <source>Only this page or record; otherwise the second goes to OUT-2, and so on</source>
        <translation>Solo esta página o registro; si se omite, la segunda va a OUT-2, y así sucesivamente</translation>
    </message>
    <message>
        <source>Reduce a finer image to grey at 500 ppi</source>
        <translation>Reduce una imagen de mayor resolución a 500 ppi, en grises</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Save an image in another format, keeping its resolution</source>
        <translation>Guarda una imagen en otro formato y conserva su resolución</translation>
    </message>
    <message>
        <source>Ends in .png, .tif, .jp2, .j2k, .bmp, .pgm or .raw; or, with loss, .jpg or .wsq</source>
        <translation>Termina en .png, .tif, .jp2, .j2k, .bmp, .pgm o .raw; o, con pérdida, en .jpg o .wsq</translation>
    </message>
</context>
<context>
    <name>CorrectIrisCommand</name>
    <message>
        <source>Place a stored iris&apos;s circles by hand, and encode it again</source>
        <translation>Coloca a mano los círculos de un iris guardado y lo codifica de nuevo</translation>
    </message>
    <message>
        <source>Its number, as `list` shows it</source>
        <translation>Su número, tal como lo muestra `list`</translation>
    </message>
    <message>
        <source>Go back to the outline that Whorl finds</source>
        <translation>Vuelve al contorno que detecta Whorl</translation>
    </message>
    <message>
        <source>give --circles or --automatic</source>
        <translation>indique --circles o --automatic</translation>
    </message>
    <message>
        <source>Sample %1: %2</source>
        <translation>Muestra %1: %2</translation>
    </message>
</context>
<context>
    <name>DemoCommand</name>
    <message>
        <source>Make a case of generated people, with prints and marks to search</source>
        <translation>Crea un caso de personas generadas, con impresiones y huellas para buscar</translation>
    </message>
    <message>
        <source>How many, with ten fingers each (4)</source>
        <translation>Cuántas, con diez dedos cada una (4)</translation>
    </message>
    <message>
        <source>This many more people, each from a card (2, or --people if that is less)</source>
        <translation>Personas adicionales, cada una a partir de una ficha (2, o --people si es menor)</translation>
    </message>
    <message>
        <source>This many more fingers, without images</source>
        <translation>Dedos adicionales, sin imágenes</translation>
    </message>
    <message>
        <source>%1: %2 generated prints enrolled, with %3 more and %4 marks to search</source>
        <translation>%1: se registraron %2 impresiones generadas; para buscar hay otras %3 y %4 huellas</translation>
    </message>
    <message>
        <source>Try: whorl-cli search %1 --stored M1</source>
        <translation>Pruebe: whorl-cli search %1 --stored M1</translation>
    </message>
</context>
<context>
    <name>DictionariesCommand</name>
    <message>
        <source>List the dictionaries that a case keeps for sparse files, add one, or save one</source>
        <translation>Lista los diccionarios que un caso guarda para los archivos Sparse, añade uno o lo exporta</translation>
    </message>
    <message>
        <source>Keep this dictionary file in the case</source>
        <translation>Guarda este archivo de diccionario en el caso</translation>
    </message>
    <message>
        <source>Write this one, by id or name, to --output</source>
        <translation>Guarda este, indicado por id o nombre, en --output</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Archivo de salida</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
</context>
<context>
    <name>DocumentCommand</name>
    <message>
        <source>The PDF to write</source>
        <translation>PDF de salida</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>Documents</name>
    <message>
        <source>it awaits blind verification, so only its examiner can chart it</source>
        <translation>está pendiente de verificación ciega, así que solo su perito puede crear la lámina</translation>
    </message>
    <message>
        <source>there is nothing to chart; pair points with a known print, then record a conclusion on that</source>
        <translation>no hay nada que mostrar en una lámina; empareje puntos con una impresión indubitada y emita una conclusión sobre ella</translation>
    </message>
    <message>
        <source>it was compared without a scale, and a chart shows both images at one</source>
        <translation>se cotejó sin escala, y una lámina muestra ambas imágenes a la misma escala</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Concluded by %1. %2.</source>
        <translation>Conclusión emitida por %1. %2.</translation>
    </message>
    <message>
        <source>Steps applied to the mark: %1.</source>
        <translation>Pasos aplicados a la huella: %1.</translation>
    </message>
    <message>
        <source>SHA-256 of the originals. Mark: %1, print: %2</source>
        <translation>SHA-256 de los originales. Huella: %1, impresión: %2</translation>
    </message>
    <message>
        <source>Investigation %1, mark %2</source>
        <translation>Investigación %1, huella %2</translation>
    </message>
    <message>
        <source>a detail</source>
        <translation>un detalle</translation>
    </message>
    <message>
        <source>turned %1° clockwise</source>
        <translation>girada %1° en sentido horario</translation>
    </message>
    <message>
        <source>turned %1° anticlockwise</source>
        <translation>girada %1° en sentido antihorario</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Huella %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The examiner paired no points.</source>
        <translation>El perito no emparejó ningún punto.</translation>
    </message>
    <message>
        <source>Points that the examiner holds to correspond: %1. The conclusion rests on the whole comparison, not on their number.</source>
        <translation>Puntos característicos que, a juicio del perito, se corresponden: %1. La conclusión se basa en el conjunto del cotejo, no en su número.</translation>
    </message>
    <message>
        <source>* First marked after the known print had been seen.</source>
        <translation>* Marcado por primera vez después de haber visto la impresión indubitada.</translation>
    </message>
    <message>
        <source>† Proposed by the software, and kept by the examiner.</source>
        <translation>† Propuesto por el programa y mantenido por el perito.</translation>
    </message>
    <message>
        <source>this is written as a PDF; give the name that ending</source>
        <translation>este documento se guarda como PDF; dé esa extensión al nombre</translation>
    </message>
    <message>
        <source>%1 (account %2), %3 UTC</source>
        <translation>%1 (cuenta %2), %3 UTC</translation>
    </message>
    <message>
        <source>%1 (the verifier disagrees)</source>
        <translation>%1 (el verificador discrepa)</translation>
    </message>
    <message>
        <source>Superseded: its examiner has since concluded again.</source>
        <translation>Sustituida: su perito emitió después otra conclusión.</translation>
    </message>
    <message>
        <source>The examiner and the verifier used one system account.</source>
        <translation>El perito y el verificador usaron la misma cuenta del sistema.</translation>
    </message>
    <message>
        <source>This holds generated prints, which are of no person. It is not evidence.</source>
        <translation>Este documento contiene impresiones generadas, que no son de ninguna persona. No constituye prueba.</translation>
    </message>
    <message>
        <source>In the markup a circle is a ridge ending, a square a bifurcation, a diamond either, a double circle a core and a triangle a delta. Green and solid is sure, yellow and dashed fairly sure, red and dotted doubtful. Orange, with a star, was added after the analysis was frozen. Blue lines are traced ridges and ridge counts, and a black dashed line is the mark&apos;s outline. Only the examiner&apos;s features are drawn.</source>
        <translation>En el marcado, un círculo es una terminación de cresta; un cuadrado, una bifurcación; un rombo, cualquiera de las dos; un círculo doble, un núcleo, y un triángulo, un delta. El verde con trazo continuo indica un punto seguro; el amarillo con trazo discontinuo, bastante seguro; el rojo punteado, dudoso. Lo que aparece en naranja, con un asterisco, se añadió después de bloquear el análisis. Las líneas azules son crestas trazadas y conteos de crestas, y la línea negra discontinua es el contorno de la huella. Solo se dibujan las características marcadas por el perito.</translation>
    </message>
    <message>
        <source>green minutiae</source>
        <translation>minucias verdes</translation>
    </message>
    <message>
        <source>yellow minutiae</source>
        <translation>minucias amarillas</translation>
    </message>
    <message>
        <source>red minutiae</source>
        <translation>minucias rojas</translation>
    </message>
    <message>
        <source>minutiae added after freezing</source>
        <translation>minucias añadidas tras el bloqueo</translation>
    </message>
    <message>
        <source>of all these, first found by the software</source>
        <translation>de todas ellas, detectadas primero por el programa</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>núcleos</translation>
    </message>
    <message>
        <source>deltas</source>
        <translation>deltas</translation>
    </message>
    <message>
        <source>traced ridges</source>
        <translation>crestas trazadas</translation>
    </message>
    <message>
        <source>ridge counts</source>
        <translation>conteos de crestas</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>cropped</source>
        <translation>recortada</translation>
    </message>
    <message>
        <source>reduced to one pixel in %1 each way</source>
        <translation>reducida a un píxel de cada %1 en ambos ejes</translation>
    </message>
    <message>
        <source>minutiae alone, without an image</source>
        <translation>solo minucias, sin imagen</translation>
    </message>
    <message>
        <source>unaltered</source>
        <translation>sin alterar</translation>
    </message>
    <message>
        <source>%1 bits shown as 8</source>
        <translation>%1 bits mostrados como 8</translation>
    </message>
    <message>
        <source>in grey</source>
        <translation>en grises</translation>
    </message>
    <message>
        <source>INVERTED</source>
        <translation>EN NEGATIVO</translation>
    </message>
    <message>
        <source>MIRRORED</source>
        <translation>EN ESPEJO</translation>
    </message>
    <message>
        <source>cut from its page and straightened</source>
        <translation>recortada de su página y enderezada</translation>
    </message>
    <message>
        <source>%1 mm (%2 × life size)</source>
        <translation>%1 mm (%2 × el tamaño real)</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Awaits blind verification</source>
        <translation>Pendiente de verificación ciega</translation>
    </message>
    <message>
        <source>%1; no conclusion</source>
        <translation>%1; sin conclusión</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>The investigation has no marks.</source>
        <translation>La investigación no tiene huellas.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Perito</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Indicios</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Procedencia</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Not named beforehand</source>
        <translation>Sin designación previa</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name on file</source>
        <translation>Nombre registrado</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>How to read this report</source>
        <translation>Cómo leer este informe</translation>
    </message>
    <message>
        <source>Every conclusion is an examiner&apos;s opinion. The software only lists candidates. Its score orders a list: it is not a probability, and a person who is not listed has not been excluded. Penetration is the share of the gallery that a search passed to the matcher.</source>
        <translation>Toda conclusión es la opinión de un perito. El programa solo presenta candidatos. Su puntuación ordena una lista: no es una probabilidad, y una persona que no figura en la lista no ha quedado excluida. La penetración es la proporción de la galería que una búsqueda pasó al comparador.</translation>
    </message>
    <message>
        <source>Passing over a candidate means no match on that impression, and excludes nobody. Candidates who were rejected or not compared are given by rank alone.</source>
        <translation>Pasar de un candidato al siguiente significa que no hay coincidencia en esa impresión, y no excluye a nadie. De los candidatos rechazados o no cotejados solo se indica el puesto.</translation>
    </message>
    <message>
        <source>Originals are kept byte for byte, and known by their SHA-256. Enhancement is a list of steps, replayed from the original. The images here are stored without loss, and the caption under each says how it differs from its original.</source>
        <translation>Los originales se conservan byte a byte y se identifican por su SHA-256. El realce es una lista de pasos que se reproducen a partir del original. Las imágenes de este informe se guardan sin pérdida, y el pie de cada una indica en qué difiere de su original.</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Firmas</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>the case is damaged (%1), so no report is written; check it</source>
        <translation>el caso está dañado (%1), así que no se crea ningún informe; compruébelo</translation>
    </message>
    <message>
        <source>Investigation %1</source>
        <translation>Investigación %1</translation>
    </message>
    <message>
        <source>Fingerprint examination report</source>
        <translation>Informe pericial dactiloscópico</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>The chain verified when this was written, and each original shown had its SHA-256.</source>
        <translation>La cadena superó la comprobación al crearse este documento, y cada original mostrado coincidía con su SHA-256.</translation>
    </message>
    <message>
        <source>its examination is left out, as it awaits blind verification</source>
        <translation>se omite su examen, porque está pendiente de verificación ciega</translation>
    </message>
    <message>
        <source>A person since removed</source>
        <translation>Una persona ya eliminada del caso</translation>
    </message>
    <message>
        <source>The candidate at rank %1 of search %2</source>
        <translation>El candidato del puesto %1 de la búsqueda %2</translation>
    </message>
    <message>
        <source>A person not named in the investigation</source>
        <translation>Una persona no designada en la investigación</translation>
    </message>
    <message>
        <source>As received: %1</source>
        <translation>Tal como se recibió: %1</translation>
    </message>
    <message>
        <source>As analysed, under the markup: %1</source>
        <translation>Tal como se analizó, bajo el marcado: %1</translation>
    </message>
    <message>
        <source>%1. %2 (switched off)</source>
        <translation>%1. %2 (desactivado)</translation>
    </message>
    <message>
        <source>Verifier&apos;s analysis, version %1</source>
        <translation>Análisis del verificador, versión %1</translation>
    </message>
    <message>
        <source>Analysis, version %1</source>
        <translation>Análisis, versión %1</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>none has been made</source>
        <translation>no se ha realizado ninguno</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>todavía no</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>Last changed by</source>
        <translation>Último cambio por</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, from %3, %4</source>
        <translation>%1 × %2 píxeles, desde %3, %4</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Posición supuesta</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>%1 of their %2</source>
        <translation>%1 de sus %2</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>What fell short</source>
        <translation>Qué fue insuficiente</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Emitida por</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>Emitida sobre</translation>
    </message>
    <message>
        <source>Steps at the time</source>
        <translation>Pasos en ese momento</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Hallado mediante</translation>
    </message>
    <message>
        <source>search %1</source>
        <translation>búsqueda %1</translation>
    </message>
    <message>
        <source>Impressions seen</source>
        <translation>Impresiones vistas</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>Se basa en</translation>
    </message>
    <message>
        <source>%1, from %2, enrolled %3 UTC</source>
        <translation>%1, de %2, registrada el %3 UTC</translation>
    </message>
    <message>
        <source>Its SHA-256</source>
        <translation>Su SHA-256</translation>
    </message>
    <message>
        <source>The comparison by %1</source>
        <translation>Cotejo realizado por %1</translation>
    </message>
    <message>
        <source>Conclusion no. %1: %2</source>
        <translation>Conclusión n.º %1: %2</translation>
    </message>
    <message>
        <source>Blind verification of conclusion no. %1</source>
        <translation>Verificación ciega de la conclusión n.º %1</translation>
    </message>
    <message>
        <source>Verification of conclusion no. %1</source>
        <translation>Verificación de la conclusión n.º %1</translation>
    </message>
    <message>
        <source>Named people on whom there is no conclusion</source>
        <translation>Personas designadas sobre las que no hay conclusión</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>%1, page or record %2</source>
        <translation>%1, página o registro %2</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadida</translation>
    </message>
    <message>
        <source>Its examination is left out: it awaits blind verification, and this report&apos;s writer is not its examiner.</source>
        <translation>Se omite su examen: está pendiente de verificación ciega, y quien emite este informe no es su perito.</translation>
    </message>
    <message>
        <source>against the elimination prints</source>
        <translation>entre las impresiones de descarte</translation>
    </message>
    <message>
        <source>against the subjects on file</source>
        <translation>entre los sujetos registrados</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>como %1</translation>
    </message>
    <message>
        <source>mirrored too</source>
        <translation>también en espejo</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Realizada</translation>
    </message>
    <message>
        <source>%1 UTC, with Whorl %2 (templates of version %3)</source>
        <translation>%1 UTC, con Whorl %2 (plantillas de la versión %3)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>%L1 of %L2 compared. %3.</source>
        <translation>Comparaciones: %L1 de %L2. %3.</translation>
    </message>
    <message>
        <source>Candidates listed</source>
        <translation>Candidatos en la lista</translation>
    </message>
    <message>
        <source>Since removed from the case</source>
        <translation>Ya eliminado del caso</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>No cotejado</translation>
    </message>
    <message>
        <source>No match on this impression</source>
        <translation>Sin coincidencia en esta impresión</translation>
    </message>
    <message>
        <source>Looked at, without a conclusion</source>
        <translation>Visto, sin conclusión</translation>
    </message>
    <message>
        <source>%1 (with the mark mirrored)</source>
        <translation>%1 (con la huella en espejo)</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Held by another investigation</source>
        <translation>Pertenece a otra investigación</translation>
    </message>
    <message>
        <source>the verifier&apos;s analysis %1</source>
        <translation>análisis %1 del verificador</translation>
    </message>
    <message>
        <source>analysis %1</source>
        <translation>análisis %1</translation>
    </message>
    <message>
        <source>within %1° of upright</source>
        <translation>hasta %1° de la vertical</translation>
    </message>
    <message>
        <source>at any angle</source>
        <translation>en cualquier ángulo</translation>
    </message>
    <message>
        <source>as one of %1 prints of one person</source>
        <translation>como una de %1 impresiones de una misma persona</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Búsqueda %1</translation>
    </message>
    <message>
        <source>This search was made before the mark&apos;s analysis was frozen, so its candidates may have been seen first.</source>
        <translation>Esta búsqueda se hizo antes de bloquear el análisis de la huella, por lo que sus candidatos pudieron verse antes.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Other searches</source>
        <translation>Otras búsquedas</translation>
    </message>
    <message>
        <source>No conclusion rests on these, so their candidates are not named.</source>
        <translation>Ninguna conclusión se basa en ellas, por lo que no se nombra a sus candidatos.</translation>
    </message>
    <message>
        <source>it has no scale, so its true size is unknown</source>
        <translation>no tiene escala, así que se desconoce su tamaño real</translation>
    </message>
    <message>
        <source>it is minutiae alone, with no image to print</source>
        <translation>solo consta de minucias, sin imagen que imprimir</translation>
    </message>
    <message>
        <source>it measures %1 × %2 mm, which does not fit the page; crop it</source>
        <translation>mide %1 × %2 mm y no cabe en la página; recórtela</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>there is no image to print</source>
        <translation>no hay ninguna imagen que imprimir</translation>
    </message>
    <message>
        <source>True size, 1:1</source>
        <translation>Tamaño real, 1:1</translation>
    </message>
    <message>
        <source>Print at 100% (actual size), never fitted to the page. Then check that both rulers measure 100 mm.</source>
        <translation>Imprima al 100% (tamaño real), nunca ajustado a la página. Después compruebe que ambas reglas miden 100 mm.</translation>
    </message>
</context>
<context>
    <name>EnrollCardCommand</name>
    <message>
        <source>Find, check and enrol scanned ten-print cards, creating the case if need be</source>
        <translation>Localiza, comprueba y registra fichas decadactilares escaneadas, y crea el caso si hace falta</translation>
    </message>
    <message>
        <source>A TIFF, JPEG, PNG, BMP or PDF; or a folder of them with a manifest</source>
        <translation>Un TIFF, JPEG, PNG, BMP o PDF, o una carpeta de ellos con un manifiesto</translation>
    </message>
    <message>
        <source>Whose card it is</source>
        <translation>De quién es la ficha</translation>
    </message>
    <message>
        <source>Scans with their subject, and any page, date and ppi</source>
        <translation>Escaneos con su sujeto y, si se desea, página, fecha y ppi</translation>
    </message>
    <message>
        <source>Only this page of the scan</source>
        <translation>Solo esta página del escaneo</translation>
    </message>
    <message>
        <source>When the prints were taken</source>
        <translation>Cuándo se tomaron las impresiones</translation>
    </message>
    <message>
        <source>A layout&apos;s name or file; else the one that fits best</source>
        <translation>Nombre o archivo de un modelo; si se omite, el que mejor se ajuste</translation>
    </message>
    <message>
        <source>Put prints that are out of sequence where they belong</source>
        <translation>Pone en su lugar las impresiones que están fuera de secuencia</translation>
    </message>
    <message>
        <source>As --fix, and if the thumbs are crossed, exchange this pair</source>
        <translation>Como --fix y, si los pulgares están cruzados, intercambia este par</translation>
    </message>
    <message>
        <source>Enrol a doubtful card as it is</source>
        <translation>Registra tal cual una ficha dudosa</translation>
    </message>
    <message>
        <source>Enrol a card that is clearly unlike the subject&apos;s prints</source>
        <translation>Registra una ficha que difiere claramente de las impresiones del sujeto</translation>
    </message>
    <message>
        <source>For elimination only: never in a general search</source>
        <translation>Solo para descarte: nunca entra en una búsqueda general</translation>
    </message>
    <message>
        <source>Show what is found, and change nothing</source>
        <translation>Muestra lo encontrado, sin cambiar nada</translation>
    </message>
    <message>
        <source>Cards enrolled: %1; already there: %2; held: %3</source>
        <translation>Fichas registradas: %1; ya existentes: %2; retenidas: %3</translation>
    </message>
    <message>
        <source>a folder&apos;s subjects come from its manifest, not from --subject</source>
        <translation>los sujetos de una carpeta se toman de su manifiesto, no de --subject</translation>
    </message>
    <message>
        <source>the folder does not hold exactly one CSV file; give its --manifest</source>
        <translation>la carpeta no contiene exactamente un archivo CSV; indique su --manifest</translation>
    </message>
    <message>
        <source>give a scan and its --subject, a folder with a manifest, or a --manifest</source>
        <translation>indique un escaneo y su --subject, una carpeta con manifiesto o un --manifest</translation>
    </message>
    <message>
        <source>give a scan or a --manifest, not both</source>
        <translation>indique un escaneo o un --manifest, no ambos</translation>
    </message>
    <message>
        <source>--set and --missing are for one card, not for a manifest</source>
        <translation>--set y --missing son para una sola ficha, no para un manifiesto</translation>
    </message>
    <message>
        <source>%1: left out, as the manifest does not list it</source>
        <translation>%1: se omite porque no figura en el manifiesto</translation>
    </message>
    <message>
        <source>%1: passed over, as it shows no card</source>
        <translation>%1: se omite porque no muestra ninguna ficha</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: would be held. %2</source>
        <translation>%1: quedaría retenida. %2</translation>
    </message>
    <message>
        <source>%1: held in the case&apos;s queue for review. %2</source>
        <translation>%1: retenida en la cola del caso para su revisión. %2</translation>
    </message>
    <message>
        <source>If the ID is right, say --same-person.</source>
        <translation>Si el ID es correcto, use --same-person.</translation>
    </message>
    <message>
        <source>To put it in order, say --fix.</source>
        <translation>Para ordenarla, use --fix.</translation>
    </message>
    <message>
        <source>To enrol it all the same, say --accept.</source>
        <translation>Para registrarla de todos modos, use --accept.</translation>
    </message>
    <message>
        <source>%1: %2 at %3 ppi</source>
        <translation>%1: %2 a %3 ppi</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>EnrollCommand</name>
    <message>
        <source>Add known prints to a case, creating it if need be</source>
        <translation>Añade impresiones indubitadas a un caso, y lo crea si hace falta</translation>
    </message>
    <message>
        <source>Images, ANSI/NIST files or minutiae records</source>
        <translation>Imágenes, archivos ANSI/NIST o registros de minucias</translation>
    </message>
    <message>
        <source>Whose the files are</source>
        <translation>De quién son los archivos</translation>
    </message>
    <message>
        <source>Files with their subject, position and ppi</source>
        <translation>Archivos con su sujeto, posición y ppi</translation>
    </message>
    <message>
        <source>Each FILE is a folder, with names such as {subject}_{position}</source>
        <translation>Cada FILE es una carpeta, con nombres como {subject}_{position}</translation>
    </message>
    <message>
        <source>Which finger, palm or eye: a code or a name</source>
        <translation>Qué dedo, palma u ojo: un código o un nombre</translation>
    </message>
    <message>
        <source>For elimination only: never in a general search</source>
        <translation>Solo para descarte: nunca entra en una búsqueda general</translation>
    </message>
    <message>
        <source>Enrol prints that are clearly unlike the subject&apos;s of that finger</source>
        <translation>Registra impresiones que difieren claramente de las que el sujeto tiene de ese dedo</translation>
    </message>
    <message>
        <source>Show whose each file would be, and change nothing</source>
        <translation>Muestra de quién sería cada archivo, sin cambiar nada</translation>
    </message>
    <message>
        <source>Samples enrolled: %1</source>
        <translation>Muestras registradas: %1</translation>
    </message>
    <message>
        <source>Samples enrolled: %1; already there: %2</source>
        <translation>Muestras registradas: %1; ya existentes: %2</translation>
    </message>
    <message>
        <source>give files and their --subject, a folder and its --pattern, or a --manifest</source>
        <translation>indique archivos y su --subject, una carpeta y su --pattern, o un --manifest</translation>
    </message>
    <message>
        <source>%1: left out, as its name does not fit the pattern</source>
        <translation>%1: se omite porque su nombre no se ajusta al patrón</translation>
    </message>
    <message>
        <source>%1: no file&apos;s name fits the pattern</source>
        <translation>%1: ningún nombre de archivo se ajusta al patrón</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>as tagged</source>
        <translation>según su etiqueta</translation>
    </message>
</context>
<context>
    <name>EnvelopeText</name>
    <message>
        <source>&quot;%1&quot; cannot be a type of transaction (TOT). Give the receiving agency&apos;s code of up to 16 letters, such as CAR.</source>
        <translation>«%1» no puede ser un tipo de transacción (TOT). Indique el código del organismo receptor, de hasta 16 letras, como CAR.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an agency&apos;s code (ORI or DAI). Give up to 64 letters, digits and signs, without accents.</source>
        <translation>«%1» no puede ser el código de un organismo (ORI o DAI). Indique hasta 64 letras, cifras y signos, sin tildes ni eñes.</translation>
    </message>
</context>
<context>
    <name>EvaluateCommand</name>
    <message>
        <source>Measure error rates, and each index&apos;s hit rate, on files whose subjects are known</source>
        <translation>Mide las tasas de error y la tasa de aciertos de cada índice con archivos de sujetos conocidos</translation>
    </message>
    <message>
        <source>A manifest of the files to search among</source>
        <translation>Manifiesto de los archivos entre los que se busca</translation>
    </message>
    <message>
        <source>Search among this case&apos;s subjects instead</source>
        <translation>Busca, en cambio, entre los sujetos de este caso</translation>
    </message>
    <message>
        <source>A manifest of the files to search with, and their subjects</source>
        <translation>Manifiesto de los archivos con los que se busca, con sus sujetos</translation>
    </message>
    <message>
        <source>The probes are crime-scene marks</source>
        <translation>Las consultas son huellas latentes</translation>
    </message>
    <message>
        <source>Each impression takes its turn in the gallery</source>
        <translation>Cada impresión pasa por turno a la galería</translation>
    </message>
    <message>
        <source>For rows that give none</source>
        <translation>Para las filas que no la indiquen</translation>
    </message>
    <message>
        <source>Of %1 (all), or none</source>
        <translation>De entre %1 (todos), o none</translation>
    </message>
    <message>
        <source>The n of reference codes (20,50,100,250)</source>
        <translation>La n de los códigos de referencia (20,50,100,250)</translation>
    </message>
    <message>
        <source>Their base (3)</source>
        <translation>Su base (3)</translation>
    </message>
    <message>
        <source>Of %1 (all)</source>
        <translation>De entre %1 (todos)</translation>
    </message>
    <message>
        <source>give a --gallery, or a --case</source>
        <translation>indique --gallery o --case</translation>
    </message>
    <message>
        <source>give --probes, or --cross-validate</source>
        <translation>indique --probes o --cross-validate</translation>
    </message>
</context>
<context>
    <name>ExhibitCommand</name>
    <message>
        <source>Add, change or remove an exhibit</source>
        <translation>Añade, modifica o elimina un indicio</translation>
    </message>
    <message>
        <source>The exhibit</source>
        <translation>El indicio</translation>
    </message>
    <message>
        <source>Remove it; it must have no marks</source>
        <translation>Lo elimina; no debe tener huellas</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Write a subject or a mark as an ANSI/NIST-ITL file</source>
        <translation>Guarda un sujeto o una huella como archivo ANSI/NIST-ITL</translation>
    </message>
    <message>
        <source>The file to write: .an2 or .eft</source>
        <translation>Archivo de salida: .an2 o .eft</translation>
    </message>
    <message>
        <source>The subject to export</source>
        <translation>Sujeto que se exporta</translation>
    </message>
    <message>
        <source>The mark to export</source>
        <translation>Huella que se exporta</translation>
    </message>
    <message>
        <source>Only this card of the subject&apos;s, as `cards` numbers it</source>
        <translation>Solo esta ficha del sujeto, según la numera `cards`</translation>
    </message>
    <message>
        <source>Type of transaction; the case remembers it</source>
        <translation>Tipo de transacción; el caso lo recuerda</translation>
    </message>
    <message>
        <source>Your agency; the case remembers it</source>
        <translation>Su organismo; el caso lo recuerda</translation>
    </message>
    <message>
        <source>The receiving agency; the case remembers it</source>
        <translation>El organismo receptor; el caso lo recuerda</translation>
    </message>
    <message>
        <source>Compress known prints: WSQ at 500 ppi, JPEG 2000 at 1000</source>
        <translation>Comprime las impresiones indubitadas: WSQ a 500 ppi, JPEG 2000 a 1000</translation>
    </message>
    <message>
        <source>Use Type 14 for prints at 500 ppi too</source>
        <translation>Usa el tipo 14 también para las impresiones a 500 ppi</translation>
    </message>
    <message>
        <source>Leave out the Type-9 records of images</source>
        <translation>Omite los registros de tipo 9 de las imágenes</translation>
    </message>
    <message>
        <source>Add field 1.015 for text beyond ASCII; NBIS cannot read such a file</source>
        <translation>Añade el campo 1.015 para el texto que no es ASCII; NBIS no puede leer un archivo así</translation>
    </message>
    <message>
        <source>give --subject or --mark</source>
        <translation>indique --subject o --mark</translation>
    </message>
    <message>
        <source>Type of transaction (TOT): </source>
        <translation>Tipo de transacción (TOT): </translation>
    </message>
    <message>
        <source>Your agency (ORI): </source>
        <translation>Su organismo (ORI): </translation>
    </message>
    <message>
        <source>The receiving agency (DAI): </source>
        <translation>Organismo receptor (DAI): </translation>
    </message>
    <message>
        <source>%1: %2 records, TCN %3</source>
        <translation>%1: %2 registros, TCN %3</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>%1: an ANSI/NIST file&apos;s name ends in .an2 or .eft.</source>
        <translation>%1: el nombre de un archivo ANSI/NIST termina en .an2 o .eft.</translation>
    </message>
    <message>
        <source>%1 samples are too many: an ANSI/NIST file holds at most %2.</source>
        <translation>%1 muestras son demasiadas: un archivo ANSI/NIST admite como máximo %2.</translation>
    </message>
    <message>
        <source>TOT, ORI or DAI was never given, and the file says so. Most agencies need all three.</source>
        <translation>No se llegó a indicar TOT, ORI o DAI, y así consta en el archivo. La mayoría de los organismos exigen los tres.</translation>
    </message>
    <message>
        <source>It has text beyond ASCII, in UTF-8. That is not declared in field 1.015, which NBIS refuses; if the receiver needs it declared, export again with --declare-utf8.</source>
        <translation>Contiene texto que no es ASCII, en UTF-8. No se declara en el campo 1.015, que NBIS rechaza; si el receptor necesita que se declare, vuelva a exportar con --declare-utf8.</translation>
    </message>
    <message>
        <source>The mark&apos;s original is not known to be lossless. It is sent decoded, and field 13.020 says so.</source>
        <translation>No consta que el original de la huella esté libre de pérdida. Se envía decodificado, y así lo indica el campo 13.020.</translation>
    </message>
    <message>
        <source>Subject &quot;%1&quot; has no card %2.</source>
        <translation>El sujeto «%1» no tiene la ficha %2.</translation>
    </message>
</context>
<context>
    <name>ExtendedFeatureWriter</name>
    <message>
        <source>the Extended Feature Set reaches 500 mm, and this image is longer; crop it to the mark.</source>
        <translation>el Extended Feature Set llega hasta 500 mm, y esta imagen es más larga; recórtela para dejar solo la huella.</translation>
    </message>
</context>
<context>
    <name>ExtractCommand</name>
    <message>
        <source>Find a print&apos;s features, or an iris&apos;s outline</source>
        <translation>Extrae las características de una impresión o el contorno de un iris</translation>
    </message>
    <message>
        <source>An image, an ANSI/NIST file or a minutiae record</source>
        <translation>Una imagen, un archivo ANSI/NIST o un registro de minucias</translation>
    </message>
    <message>
        <source>A .json, .iso, .ansi or .xyt file, or a .png overlay</source>
        <translation>Un archivo .json, .iso, .ansi o .xyt, o una imagen .png con capas</translation>
    </message>
    <message>
        <source>Which finger it is, or which to take from a file of several</source>
        <translation>Qué dedo es, o cuál tomar de un archivo con varios</translation>
    </message>
    <message>
        <source>Which page or record to take</source>
        <translation>Qué página o registro tomar</translation>
    </message>
    <message>
        <source>It is a crime-scene mark</source>
        <translation>Es una huella latente</translation>
    </message>
    <message>
        <source>%1: OUT must end in .json, .iso, .ansi, .xyt or .png</source>
        <translation>%1: OUT debe terminar en .json, .iso, .ansi, .xyt o .png</translation>
    </message>
    <message>
        <source>%1: an iris, %2</source>
        <translation>%1: un iris, %2</translation>
    </message>
    <message>
        <source>%1: %2 minutiae, quality %3 of 100, pattern: %4</source>
        <translation>%1: %2 minucias, calidad %3 de 100, patrón: %4</translation>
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
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
</context>
<context>
    <name>FieldReading</name>
    <message>
        <source>&quot;%1&quot; stands where a number should.</source>
        <translation>aparece «%1» donde debería haber un número.</translation>
    </message>
    <message>
        <source>field %1, subfield %2</source>
        <translation>campo %1, subcampo %2</translation>
    </message>
</context>
<context>
    <name>FiguresCommand</name>
    <message>
        <source>Write the tables and plots here as CSV, SVG and PDF</source>
        <translation>Guarda aquí las tablas y las gráficas como CSV, SVG y PDF</translation>
    </message>
    <message>
        <source>give some of %1</source>
        <translation>indique uno o varios de estos: %1</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>es un dispositivo o una tubería, no un archivo</translation>
    </message>
    <message>
        <source>its name is not UTF-8 text, so it cannot be opened; rename it</source>
        <translation>su nombre no es texto UTF-8, así que no se puede abrir; cámbiele el nombre</translation>
    </message>
    <message>
        <source>cannot be opened (%1)</source>
        <translation>no se puede abrir (%1)</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file holds %1, and the limit is %2</source>
        <translation>el archivo ocupa %1, y el límite es de %2</translation>
    </message>
    <message>
        <source>cannot be read to its end (%1)</source>
        <translation>no se puede leer hasta el final (%1)</translation>
    </message>
    <message>
        <source>there is not enough memory to read its %1</source>
        <translation>no hay memoria suficiente para leer sus %1</translation>
    </message>
    <message>
        <source>%1: cannot be written (%2)</source>
        <translation>%1: no se puede escribir (%2)</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>es una carpeta o un dispositivo</translation>
    </message>
    <message>
        <source>%1: already exists; choose another name, or replace it with --force</source>
        <translation>%1: ya existe; elija otro nombre o reemplácelo con --force</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>%1: this is the original, which is never replaced; choose another name</source>
        <translation>%1: es el original, que nunca se reemplaza; elija otro nombre</translation>
    </message>
</context>
<context>
    <name>FileSummary</name>
    <message>
        <source>minutiae: %1</source>
        <translation>minucias: %1</translation>
    </message>
    <message>
        <source>, by dictionary %1</source>
        <translation>, con el diccionario %1</translation>
    </message>
    <message>
        <source>%1, %2 pages</source>
        <translation>%1, %2 páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>página %1</translation>
    </message>
    <message>
        <source>ANSI/NIST-ITL, version %1, %2 records</source>
        <translation>ANSI/NIST-ITL, versión %1, %2 registros</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>no se puede leer</translation>
    </message>
    <message>
        <source>%1 minutiae record</source>
        <translation>Registro de minucias %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %3</source>
        <translation>%1 × %2 píxeles, %3</translation>
    </message>
    <message>
        <source>%1 ppi</source>
        <translation>%1 ppi</translation>
    </message>
    <message>
        <source>no resolution</source>
        <translation>sin resolución</translation>
    </message>
    <message>
        <source>%1-bit grey</source>
        <translation>grises de %1 bits</translation>
    </message>
    <message>
        <source>%1-bit colour</source>
        <translation>color de %1 bits</translation>
    </message>
    <message>
        <source>lossy</source>
        <translation>con pérdida</translation>
    </message>
    <message>
        <source>a learned reconstruction</source>
        <translation>reconstrucción por aprendizaje</translation>
    </message>
    <message>
        <source>lossless unless cut down</source>
        <translation>sin pérdida, salvo que se haya truncado</translation>
    </message>
    <message>
        <source>resampled from %1 × %2 ppi</source>
        <translation>remuestreada desde %1 × %2 ppi</translation>
    </message>
    <message>
        <source>from a camera</source>
        <translation>de una cámara</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Show or export a case&apos;s audit trail, oldest first</source>
        <translation>Muestra o exporta el registro de auditoría de un caso, desde la entrada más antigua</translation>
    </message>
    <message>
        <source>Only the newest entries</source>
        <translation>Solo las entradas más recientes</translation>
    </message>
    <message>
        <source>Only entries with these words, or this hash</source>
        <translation>Solo las entradas con estas palabras o este hash</translation>
    </message>
    <message>
        <source>Only from this day on, in UTC</source>
        <translation>Solo a partir de este día, en UTC</translation>
    </message>
    <message>
        <source>Only up to the end of this day</source>
        <translation>Solo hasta el final de este día</translation>
    </message>
    <message>
        <source>Only what this operator did</source>
        <translation>Solo lo que hizo este operador</translation>
    </message>
    <message>
        <source>Only this kind: enrol, search, export…</source>
        <translation>Solo este tipo: enrol, search, export…</translation>
    </message>
    <message>
        <source>Only what concerns this subject</source>
        <translation>Solo lo relativo a este sujeto</translation>
    </message>
    <message>
        <source>Only what concerns this mark</source>
        <translation>Solo lo relativo a esta huella</translation>
    </message>
    <message>
        <source>Only what concerns this investigation</source>
        <translation>Solo lo relativo a esta investigación</translation>
    </message>
    <message>
        <source>Write them to a .csv or .pdf file</source>
        <translation>Las guarda en un archivo .csv o .pdf</translation>
    </message>
    <message>
        <source>--from is later than --to</source>
        <translation>--from es posterior a --to</translation>
    </message>
    <message>
        <source>Entries written to %1: %2</source>
        <translation>Entradas escritas en %1: %2</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Acción</translation>
    </message>
</context>
<context>
    <name>Huffman</name>
    <message>
        <source>the image is damaged: a marker is missing</source>
        <translation>la imagen está dañada: falta un marcador</translation>
    </message>
    <message>
        <source>the image is damaged: a segment has no length</source>
        <translation>la imagen está dañada: un segmento no tiene longitud</translation>
    </message>
    <message>
        <source>the image is damaged: a Huffman table is impossible</source>
        <translation>la imagen está dañada: una tabla de Huffman no es válida</translation>
    </message>
</context>
<context>
    <name>IdentificationFigures</name>
    <message>
        <source>one comparison</source>
        <translation>una comparación</translation>
    </message>
    <message>
        <source>one search</source>
        <translation>una búsqueda</translation>
    </message>
    <message>
        <source>The rival is the best candidate other than the mate.</source>
        <translation>La rival es la mejor candidata distinta de la homóloga.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Mate&apos;s rank</source>
        <translation>Puesto de la homóloga</translation>
    </message>
    <message>
        <source>Mate&apos;s score</source>
        <translation>Puntuación de la homóloga</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Rival&apos;s score</source>
        <translation>Puntuación de la rival</translation>
    </message>
    <message>
        <source>Threshold %L1</source>
        <translation>Umbral %L1</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>Puntuaciones: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Share of comparisons</source>
        <translation>Proporción de comparaciones</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Homólogas</translation>
    </message>
    <message>
        <source>Other subjects</source>
        <translation>Otros sujetos</translation>
    </message>
    <message>
        <source>Mate first</source>
        <translation>Homóloga en primer puesto</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Mate against rival: %1</source>
        <translation>Homóloga frente a rival: %1</translation>
    </message>
    <message>
        <source>Best other subject&apos;s score</source>
        <translation>Mejor puntuación de otro sujeto</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>A tie at rank 1 is a miss.</source>
        <translation>Un empate en el puesto 1 es un fallo.</translation>
    </message>
    <message>
        <source>Searches with a mate</source>
        <translation>Búsquedas con homóloga</translation>
    </message>
    <message>
        <source>Without a mate</source>
        <translation>Sin homóloga</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Rank 1</source>
        <translation>Puesto 1</translation>
    </message>
    <message>
        <source>Rank 10</source>
        <translation>Puesto 10</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <translation>Tasa de igual error</translation>
    </message>
    <message>
        <source>Unmated comparisons</source>
        <translation>Comparaciones no homólogas</translation>
    </message>
    <message>
        <source>Error rates by threshold</source>
        <translation>Tasas de error por umbral</translation>
    </message>
    <message>
        <source>For one comparison these are FMR and FNMR; for one search, FPIR and FNIR. The last row of each rests on fewer than ten false positives.</source>
        <translation>Para una comparación son FMR y FNMR; para una búsqueda, FPIR y FNIR. La última fila de cada grupo se basa en menos de diez falsos positivos.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>False positives at most 1 in</source>
        <translation>Falsos positivos: máx. 1 de cada</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>Falsos positivos</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>Falsos negativos</translation>
    </message>
    <message>
        <source>Every search</source>
        <translation>Todas las búsquedas</translation>
    </message>
    <message>
        <source>Cumulative match (CMC)</source>
        <translation>Coincidencia acumulada (CMC)</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Mates found</source>
        <translation>Homólogas encontradas</translation>
    </message>
    <message>
        <source>Detection error trade-off (DET)</source>
        <translation>Compromiso de errores de detección (DET)</translation>
    </message>
    <message>
        <source>A rate over 50% is drawn on the edge.</source>
        <translation>Las tasas superiores al 50% se dibujan en el borde.</translation>
    </message>
    <message>
        <source>False match rate</source>
        <translation>Tasa de falsa coincidencia</translation>
    </message>
    <message>
        <source>False non-match rate</source>
        <translation>Tasa de falsa no coincidencia</translation>
    </message>
    <message>
        <source>Open-set error rates</source>
        <translation>Tasas de error en conjunto abierto</translation>
    </message>
    <message>
        <source>A false positive is a search, with its mate set aside, that lists anyone at the threshold. A false negative&apos;s mate is below it, or not first.</source>
        <translation>Un falso positivo es una búsqueda que, apartada su homóloga, presenta a alguien que alcanza el umbral. En un falso negativo, la homóloga no lo alcanza o no es la primera.</translation>
    </message>
    <message>
        <source>False positive identification rate</source>
        <translation>Tasa de falsas identificaciones positivas</translation>
    </message>
    <message>
        <source>False negative rate</source>
        <translation>Tasa de falsos negativos</translation>
    </message>
</context>
<context>
    <name>Image</name>
    <message>
        <source>there is no codec named %1</source>
        <translation>no existe ningún códec llamado %1</translation>
    </message>
    <message>
        <source>the AVIF image is damaged: its crop lies outside it</source>
        <translation>la imagen AVIF está dañada: su recorte queda fuera de ella</translation>
    </message>
    <message>
        <source>the AVIF image is damaged or cut short: %1</source>
        <translation>la imagen AVIF está dañada o truncada: %1</translation>
    </message>
    <message>
        <source>the AVIF encoder failed: %1</source>
        <translation>falló el codificador AVIF: %1</translation>
    </message>
    <message>
        <source>the BMP header has an unknown size</source>
        <translation>la cabecera BMP tiene un tamaño desconocido</translation>
    </message>
    <message>
        <source>BMP compression %1 at %2 bits is not supported</source>
        <translation>no se admite la compresión BMP %1 a %2 bits</translation>
    </message>
    <message>
        <source>the BMP pixels overlap the header</source>
        <translation>los píxeles del BMP se solapan con la cabecera</translation>
    </message>
    <message>
        <source>the BMP image is damaged: a run leaves the image</source>
        <translation>la imagen BMP está dañada: una secuencia de píxeles se sale de la imagen</translation>
    </message>
    <message>
        <source>the BMP image is damaged: it ends before its last row</source>
        <translation>la imagen BMP está dañada: termina antes de su última fila</translation>
    </message>
    <message>
        <source>this camera&apos;s RAW format is not supported, or the file is damaged; save it as TIFF or DNG</source>
        <translation>no se admite el formato RAW de esta cámara, o el archivo está dañado; guárdelo como TIFF o DNG</translation>
    </message>
    <message>
        <source>the JPEG 2000 image is damaged: its codestream is missing</source>
        <translation>la imagen JPEG 2000 está dañada: falta su flujo de código</translation>
    </message>
    <message>
        <source>JPEG 2000 with %1 components is not supported</source>
        <translation>no se admite JPEG 2000 con %1 componentes</translation>
    </message>
    <message>
        <source>the JPEG image is damaged or cut short: %1</source>
        <translation>la imagen JPEG está dañada o truncada: %1</translation>
    </message>
    <message>
        <source>the JPEG image has more than %1 scans</source>
        <translation>la imagen JPEG tiene más de %1 pasadas</translation>
    </message>
    <message>
        <source>its components do not fit its header</source>
        <translation>sus componentes no concuerdan con su cabecera</translation>
    </message>
    <message>
        <source>JPEG 2000 in this colour space is not supported; save it as grey or RGB</source>
        <translation>no se admite JPEG 2000 en este espacio de color; guárdelo en grises o en RGB</translation>
    </message>
    <message>
        <source>the image cannot be written as JPEG 2000: %1</source>
        <translation>la imagen no se puede guardar como JPEG 2000: %1</translation>
    </message>
    <message>
        <source>the lossless JPEG image is damaged: %1</source>
        <translation>la imagen JPEG sin pérdida está dañada: %1</translation>
    </message>
    <message>
        <source>its pixels break off</source>
        <translation>sus píxeles se interrumpen</translation>
    </message>
    <message>
        <source>its frame header is impossible</source>
        <translation>su cabecera de cuadro no es válida</translation>
    </message>
    <message>
        <source>lossless JPEG with subsampled colour is not supported</source>
        <translation>no se admite JPEG sin pérdida con color submuestreado</translation>
    </message>
    <message>
        <source>a scan lacks its component or table</source>
        <translation>a una pasada le falta su componente o su tabla</translation>
    </message>
    <message>
        <source>a scan header is impossible</source>
        <translation>la cabecera de una pasada no es válida</translation>
    </message>
    <message>
        <source>it holds more pixels than its size</source>
        <translation>contiene más píxeles de los que indica su tamaño</translation>
    </message>
    <message>
        <source>a pixel is out of range</source>
        <translation>un píxel está fuera de rango</translation>
    </message>
    <message>
        <source>the PGM image is damaged: a number is missing</source>
        <translation>la imagen PGM está dañada: falta un número</translation>
    </message>
    <message>
        <source>the PGM image is damaged: a number is too large</source>
        <translation>la imagen PGM está dañada: un número es demasiado grande</translation>
    </message>
    <message>
        <source>the PGM image is damaged: its largest value is given as %1</source>
        <translation>la imagen PGM está dañada: indica %1 como valor máximo</translation>
    </message>
    <message>
        <source>the PNG image is damaged: %1</source>
        <translation>la imagen PNG está dañada: %1</translation>
    </message>
    <message>
        <source>%1 × %2 raw grey pixels take %3 bytes, but there are %4; check the size</source>
        <translation>%1 × %2 píxeles de gris en bruto ocupan %3 bytes, pero hay %4; compruebe el tamaño</translation>
    </message>
    <message>
        <source>signed and floating-point pixels are not supported; save the image with 8 or 16 bits</source>
        <translation>no se admiten píxeles con signo ni de coma flotante; guarde la imagen con 8 o 16 bits</translation>
    </message>
    <message>
        <source>separate colour planes are supported at 8 and 16 bits only</source>
        <translation>los planos de color separados solo se admiten a 8 y 16 bits</translation>
    </message>
    <message>
        <source>the file has more than %1 pages, which is the limit</source>
        <translation>el archivo supera el límite de %1 páginas</translation>
    </message>
    <message>
        <source>its directory cannot be followed</source>
        <translation>no se puede recorrer su directorio</translation>
    </message>
    <message>
        <source>this is not a PNG, TIFF, JPEG, JPEG 2000, WSQ, AVIF, sparse, BMP, PGM or camera RAW image; raw grey pixels need their size</source>
        <translation>no es una imagen PNG, TIFF, JPEG, JPEG 2000, WSQ, AVIF, Sparse, BMP, PGM ni RAW de cámara; si son píxeles de gris en bruto, hay que indicar su tamaño</translation>
    </message>
    <message>
        <source>there is not enough memory for this image</source>
        <translation>no hay memoria suficiente para esta imagen</translation>
    </message>
    <message>
        <source>a resolution of %1 ppi cannot be written</source>
        <translation>no se puede guardar una resolución de %1 ppi</translation>
    </message>
    <message>
        <source>%1 files can be read but not written</source>
        <translation>los archivos %1 se pueden leer, pero no escribir</translation>
    </message>
    <message>
        <source>an image of %1 × %2 has no pixels</source>
        <translation>una imagen de %1 × %2 no tiene píxeles</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels; the limit is %3 megapixels, and %4 pixels a side</source>
        <translation>la imagen mide %1 × %2 píxeles; el límite es de %3 megapíxeles y %4 píxeles por lado</translation>
    </message>
    <message>
        <source>there is no page %1: the last is page %2</source>
        <translation>no existe la página %1: la última es la %2</translation>
    </message>
    <message>
        <source>the %1 image is damaged or cut short: %2</source>
        <translation>la imagen %1 está dañada o truncada: %2</translation>
    </message>
    <message>
        <source>the image is damaged: it uses a colour that its palette lacks</source>
        <translation>la imagen está dañada: usa un color que no está en su paleta</translation>
    </message>
    <message>
        <source>pixels of %1 × %2 bits are not supported; save the image with 8 or 16 bits</source>
        <translation>no se admiten píxeles de %1 × %2 bits; guarde la imagen con 8 o 16 bits</translation>
    </message>
    <message>
        <source>the PDF page is a drawing, not a scan</source>
        <translation>la página del PDF es un dibujo, no un escaneo</translation>
    </message>
    <message>
        <source>the PDF&apos;s image is neither grey, RGB nor CMYK; save the scan as TIFF</source>
        <translation>la imagen del PDF no está en grises, RGB ni CMYK; guarde el escaneo como TIFF</translation>
    </message>
    <message>
        <source>the PDF&apos;s image is pure black and white, which loses a print&apos;s detail; scan it again in grey or colour</source>
        <translation>la imagen del PDF está en blanco y negro puros, con lo que se pierde el detalle de las impresiones; vuelva a escanear en grises o en color</translation>
    </message>
    <message>
        <source>its pixels cannot all be decoded</source>
        <translation>no se pueden decodificar todos sus píxeles</translation>
    </message>
    <message>
        <source>the PDF is encrypted; save a copy without its password or restrictions, and use that</source>
        <translation>el PDF está cifrado; guarde una copia sin contraseña ni restricciones y use esa copia</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>le falta el final</translation>
    </message>
    <message>
        <source>the PDF has no pages</source>
        <translation>el PDF no tiene páginas</translation>
    </message>
    <message>
        <source>the PDF page holds no scanned image</source>
        <translation>la página del PDF no contiene ninguna imagen escaneada</translation>
    </message>
    <message>
        <source>the PDF page is made of several images, and is not one scan; scan it again without high compression, or to TIFF</source>
        <translation>la página del PDF se compone de varias imágenes y no es un único escaneo; vuelva a escanearla sin alta compresión, o como TIFF</translation>
    </message>
    <message>
        <source>the strips of its image do not fit together</source>
        <translation>las franjas de su imagen no encajan entre sí</translation>
    </message>
</context>
<context>
    <name>InboxCommand</name>
    <message>
        <source>Show the likely hits of unsolved marks, against later prints and each other</source>
        <translation>Muestra las alertas de posible coincidencia de las huellas sin resolver, con impresiones posteriores y entre sí</translation>
    </message>
    <message>
        <source>With those that have been examined or dismissed</source>
        <translation>Incluye las examinadas y las desestimadas</translation>
    </message>
    <message>
        <source>Take this hit out of the inbox</source>
        <translation>Quita esta alerta de la bandeja</translation>
    </message>
    <message>
        <source>Bring back a dismissed hit</source>
        <translation>Recupera una alerta desestimada</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Is like</source>
        <translation>Se parece a</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallada</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>No hit is waiting</source>
        <translation>No hay alertas en espera</translation>
    </message>
</context>
<context>
    <name>IndexCommand</name>
    <message>
        <source>Build an index with settings of your own, or list those that a case has</source>
        <translation>Crea un índice con ajustes propios, o lista los que tiene un caso</translation>
    </message>
    <message>
        <source>The index to build</source>
        <translation>Índice que se crea</translation>
    </message>
    <message>
        <source>Remove it instead</source>
        <translation>En su lugar, lo elimina</translation>
    </message>
    <message>
        <source>Reference codes: how many, n (%1)</source>
        <translation>Códigos de referencia: cuántas referencias, n (%1)</translation>
    </message>
    <message>
        <source>Reference codes: levels of a score, b (%1)</source>
        <translation>Códigos de referencia: niveles de una puntuación, b (%1)</translation>
    </message>
    <message>
        <source>Reference codes: how they are picked (variance)</source>
        <translation>Códigos de referencia: cómo se eligen las referencias (variance)</translation>
    </message>
    <message>
        <source>Reference codes: retrieve all within this distance, t, instead of half the gallery</source>
        <translation>Códigos de referencia: recupera todo lo que esté hasta esta distancia, t, en lugar de media galería</translation>
    </message>
    <message>
        <source>Hashing: how many tables (%1)</source>
        <translation>Hashing: cuántas tablas (%1)</translation>
    </message>
    <message>
        <source>Hashing: hashes in a key (%1)</source>
        <translation>Hashing: hashes por clave (%1)</translation>
    </message>
    <message>
        <source>Hashing: a hash&apos;s step, w, in deviations (%1)</source>
        <translation>Hashing: paso de un hash, w, en desviaciones (%1)</translation>
    </message>
    <message>
        <source>Hashing: leave the features unwhitened</source>
        <translation>Hashing: no blanquea las características</translation>
    </message>
    <message>
        <source>one of those settings belongs to another --method</source>
        <translation>uno de esos ajustes corresponde a otro --method</translation>
    </message>
    <message>
        <source>The case has no index yet. A search builds the one that it needs.</source>
        <translation>El caso aún no tiene ningún índice. Cada búsqueda crea el que necesita.</translation>
    </message>
</context>
<context>
    <name>IndexFigures</name>
    <message>
        <source>Hits at %1%</source>
        <translation>Aciertos al %1%</translation>
    </message>
    <message>
        <source>Penetration for 98% hits</source>
        <translation>Penetración para un 98% de aciertos</translation>
    </message>
    <message>
        <source>A query, ms</source>
        <translation>Por consulta, ms</translation>
    </message>
    <message>
        <source>Reference codes, n = %1</source>
        <translation>Códigos de referencia, n = %1</translation>
    </message>
    <message>
        <source>Mean penetration</source>
        <translation>Penetración media</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Tasa de aciertos</translation>
    </message>
    <message>
        <source>Hamming bound</source>
        <translation>Cota de Hamming</translation>
    </message>
    <message>
        <source>Penetration by query: n = %1, t = %2</source>
        <translation>Penetración por consulta: n = %1, t = %2</translation>
    </message>
    <message>
        <source>Mate retrieved</source>
        <translation>Homóloga recuperada</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>No recuperada</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Penetración</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Índices</translation>
    </message>
    <message>
        <source>A hit is a search whose mate is in the share of the gallery that is retrieved. The time includes scoring a query against its references.</source>
        <translation>Un acierto es una búsqueda cuya homóloga está en la parte de la galería que se recupera. El tiempo incluye puntuar la consulta frente a sus referencias.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Reference codes at half the gallery</source>
        <translation>Códigos de referencia con media galería</translation>
    </message>
    <message>
        <source>At the largest Hamming distance t that retrieves at most half of it, on average.</source>
        <translation>A la mayor distancia de Hamming t que recupera, en promedio, como máximo la mitad.</translation>
    </message>
    <message>
        <source>Reference codes at every distance</source>
        <translation>Códigos de referencia a cada distancia</translation>
    </message>
    <message>
        <source>Hit rate against penetration</source>
        <translation>Tasa de aciertos frente a penetración</translation>
    </message>
    <message>
        <source>Penetration that each query needs</source>
        <translation>Penetración que necesita cada consulta</translation>
    </message>
    <message>
        <source>The share of the gallery that is retrieved up to and with the mate.</source>
        <translation>Proporción de la galería que se recupera hasta llegar a la homóloga, incluida esta.</translation>
    </message>
    <message>
        <source>The share of the gallery within Hamming distance t of each query&apos;s code.</source>
        <translation>Proporción de la galería a una distancia de Hamming de t o menos del código de cada consulta.</translation>
    </message>
    <message>
        <source>The most codes that can all be told apart with t symbols wrong.</source>
        <translation>Número máximo de códigos que se pueden distinguir entre sí con t símbolos erróneos.</translation>
    </message>
    <message>
        <source>Hamming distance t</source>
        <translation>Distancia de Hamming t</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Hashing: bucket sizes</source>
        <translation>Hashing: tamaño de las cubetas</translation>
    </message>
    <message>
        <source>Of the buckets that hold any. The steeper, the more evenly they fill.</source>
        <translation>De las cubetas no vacías. A mayor pendiente, más uniforme es el llenado.</translation>
    </message>
    <message>
        <source>Minutiae in a bucket, at most</source>
        <translation>Minucias por cubeta, como máximo</translation>
    </message>
    <message>
        <source>Share of buckets</source>
        <translation>Proporción de cubetas</translation>
    </message>
    <message>
        <source>Whitened, as used</source>
        <translation>Con blanqueo, como se usa</translation>
    </message>
    <message>
        <source>Not whitened</source>
        <translation>Sin blanqueo</translation>
    </message>
</context>
<context>
    <name>InfoCommand</name>
    <message>
        <source>Say what an image, an ANSI/NIST file or a minutiae record holds</source>
        <translation>Indica qué contiene una imagen, un archivo ANSI/NIST o un registro de minucias</translation>
    </message>
    <message>
        <source>The file; its format is told by content</source>
        <translation>El archivo; su formato se reconoce por el contenido</translation>
    </message>
</context>
<context>
    <name>InvestigationCommand</name>
    <message>
        <source>Show an investigation, or change its particulars and named people</source>
        <translation>Muestra una investigación, o modifica sus datos y las personas designadas</translation>
    </message>
    <message>
        <source>List the case&apos;s investigations instead</source>
        <translation>En su lugar, lista las investigaciones del caso</translation>
    </message>
    <message>
        <source>Name a subject as a suspect</source>
        <translation>Designa a un sujeto como sospechoso</translation>
    </message>
    <message>
        <source>Name a subject as having lawful access</source>
        <translation>Designa a un sujeto como persona con acceso legítimo</translation>
    </message>
    <message>
        <source>No longer name a subject</source>
        <translation>Retira la designación de un sujeto</translation>
    </message>
    <message>
        <source>%1: there is no investigation &quot;%2&quot;; --all lists them</source>
        <translation>%1: no existe la investigación «%2»; --all las muestra</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Indicio</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>List what is enrolled</source>
        <translation>Lista lo que está registrado</translation>
    </message>
    <message>
        <source>This subject&apos;s samples alone</source>
        <translation>Solo las muestras de este sujeto</translation>
    </message>
    <message>
        <source>The subjects instead</source>
        <translation>En su lugar, los sujetos</translation>
    </message>
    <message>
        <source>The marks instead</source>
        <translation>En su lugar, las huellas</translation>
    </message>
    <message>
        <source>The other prints that were searched instead</source>
        <translation>En su lugar, las demás impresiones que se han buscado</translation>
    </message>
    <message>
        <source>The fingers split from plain impressions too</source>
        <translation>También los dedos separados de las impresiones planas</translation>
    </message>
    <message>
        <source>Subjects with this in their ID or details</source>
        <translation>Sujetos con este texto en su ID o sus datos</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minucias</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>elimination only (%1)</source>
        <translation>solo para descarte (%1)</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>generada</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>ficha %1</translation>
    </message>
    <message>
        <source>split from sample %1</source>
        <translation>separada de la muestra %1</translation>
    </message>
    <message>
        <source>investigation %1</source>
        <translation>investigación %1</translation>
    </message>
    <message>
        <source>not searched</source>
        <translation>no se busca</translation>
    </message>
</context>
<context>
    <name>ManifestParser</name>
    <message>
        <source>this is a spreadsheet&apos;s own file. Save it as CSV.</source>
        <translation>este archivo tiene el formato propio de una hoja de cálculo. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is opened and never closed.</source>
        <translation>línea %1: se abren unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>line %1: the row is over 1 MB long, or a quotation mark is never closed.</source>
        <translation>línea %1: la fila ocupa más de 1 MB, o hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>more than %L1 rows. Split it into several manifests.</source>
        <translation>más de %L1 filas. Divídalo en varios manifiestos.</translation>
    </message>
    <message>
        <source>no files are listed under the header on line %1.</source>
        <translation>no figura ningún archivo bajo el encabezado de la línea %1.</translation>
    </message>
    <message>
        <source>no header with a &quot;file&quot; column in the first %1 lines. A manifest is CSV (UTF-8, or UTF-16 with a byte-order mark) with the columns file, subject, position and ppi.</source>
        <translation>no hay ningún encabezado con una columna «file» en las primeras %1 líneas. Un manifiesto es un CSV (UTF-8, o UTF-16 con marca de orden de bytes) con las columnas file, subject, position y ppi.</translation>
    </message>
    <message>
        <source>columns %1 and %2 could both be &quot;%3&quot;. Rename or remove one.</source>
        <translation>tanto la columna %1 como la %2 podrían ser «%3». Cambie el nombre de una o quítela.</translation>
    </message>
    <message>
        <source>the header has no &quot;subject&quot; column, which enrolment needs.</source>
        <translation>el encabezado no tiene la columna «subject», necesaria para registrar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text. Save the manifest as &quot;CSV UTF-8&quot;.</source>
        <translation>«%1» no es texto UTF-8. Guarde el manifiesto como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>the %1 cell holds a line break or control character.</source>
        <translation>la celda %1 contiene un salto de línea o un carácter de control.</translation>
    </message>
    <message>
        <source>more cells than the header has columns. Put a value that holds the separator in quotation marks.</source>
        <translation>hay más celdas que columnas en el encabezado. Ponga entre comillas los valores que contengan el separador.</translation>
    </message>
    <message>
        <source>no file is given.</source>
        <translation>no se indica ningún archivo.</translation>
    </message>
    <message>
        <source>no subject is given for &quot;%1&quot;.</source>
        <translation>no se indica ningún sujeto para «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a resolution. Give pixels per inch, such as 500, or leave it empty.</source>
        <translation>«%1» no es una resolución. Indique los píxeles por pulgada, por ejemplo 500, o deje la celda vacía.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a page. Give a number from 1, or leave it empty.</source>
        <translation>«%1» no es una página. Indique un número a partir de 1 o deje la celda vacía.</translation>
    </message>
</context>
<context>
    <name>MarkCommand</name>
    <message>
        <source>Show a mark, change its particulars, or cut another from its photograph</source>
        <translation>Muestra una huella, modifica sus datos o recorta otra de su fotografía</translation>
    </message>
    <message>
        <source>Its ID: M1</source>
        <translation>Su ID: M1</translation>
    </message>
    <message>
        <source>What it was found on</source>
        <translation>Indicio en el que se halló</translation>
    </message>
    <message>
        <source>Make a new mark of these pixels of its photograph; the other options are then the new one&apos;s</source>
        <translation>Crea una huella nueva con estos píxeles de su fotografía; las demás opciones se aplican entonces a la nueva</translation>
    </message>
    <message>
        <source>Write it cropped and enhanced, as .png or .tif</source>
        <translation>La guarda recortada y realzada, como .png o .tif</translation>
    </message>
</context>
<context>
    <name>MergeCommand</name>
    <message>
        <source>Make two subjects who are one person into one</source>
        <translation>Une dos sujetos que son la misma persona</translation>
    </message>
    <message>
        <source>The subject whose samples and details move</source>
        <translation>Sujeto cuyas muestras y datos se trasladan</translation>
    </message>
    <message>
        <source>The subject who stays</source>
        <translation>Sujeto que permanece</translation>
    </message>
    <message>
        <source>Even if their prints are clearly unlike</source>
        <translation>Aunque sus impresiones difieran claramente</translation>
    </message>
    <message>
        <source>Merged %1 into %2; samples moved: %3</source>
        <translation>Se unió %1 a %2; muestras movidas: %3</translation>
    </message>
</context>
<context>
    <name>MinutiaeBlockReader</name>
    <message>
        <source>no minutiae in the standard, IAFIS, INCITS 378 or Extended Feature Set fields.</source>
        <translation>no hay minucias en los campos estándar, IAFIS, INCITS 378 ni Extended Feature Set.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pair of coordinates.</source>
        <translation>«%1» no es un par de coordenadas.</translation>
    </message>
    <message>
        <source>field %1 promises %2 minutiae, and the record lists %3.</source>
        <translation>el campo %1 anuncia %2 minucias, y el registro contiene %3.</translation>
    </message>
    <message>
        <source>fields 9.130 to 9.132 give no resolution.</source>
        <translation>los campos 9.130 a 9.132 no indican ninguna resolución.</translation>
    </message>
</context>
<context>
    <name>MinutiaeConventions</name>
    <message>
        <source>a resolution of %1 ppi cannot be right for a print. Give the true one.</source>
        <translation>una resolución de %1 ppi no puede ser la de una impresión. Indique la verdadera.</translation>
    </message>
    <message>
        <source>more than %L1 minutiae.</source>
        <translation>más de %L1 minucias.</translation>
    </message>
    <message>
        <source>minutia %1 lies outside the print.</source>
        <translation>la minucia %1 queda fuera de la impresión.</translation>
    </message>
</context>
<context>
    <name>MinutiaeRecord</name>
    <message>
        <source>not an ISO 19794-2, ANSI 378 or .xyt minutiae record.</source>
        <translation>no es un registro de minucias ISO 19794-2, ANSI 378 ni .xyt.</translation>
    </message>
</context>
<context>
    <name>MoveCommand</name>
    <message>
        <source>Give a sample, with the rest of its card or file, to another subject</source>
        <translation>Asigna una muestra, con el resto de su ficha o archivo, a otro sujeto</translation>
    </message>
    <message>
        <source>Its number, as `list` shows it</source>
        <translation>Su número, tal como lo muestra `list`</translation>
    </message>
    <message>
        <source>Whose it is; a new ID adds a subject</source>
        <translation>De quién es; un ID nuevo añade un sujeto</translation>
    </message>
    <message>
        <source>Even if it is clearly unlike that subject&apos;s prints</source>
        <translation>Aunque difiera claramente de las impresiones de ese sujeto</translation>
    </message>
    <message>
        <source>Samples moved to %1: %2</source>
        <translation>Muestras movidas a %1: %2</translation>
    </message>
</context>
<context>
    <name>NamePattern</name>
    <message>
        <source>The pattern needs {subject}, as in {subject}_{position}.</source>
        <translation>El patrón necesita {subject}, como en {subject}_{position}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing in a pattern. Use {subject}, {position}, {ppi} and *.</source>
        <translation>«%1» no significa nada en un patrón. Use {subject}, {position}, {ppi} y *.</translation>
    </message>
    <message>
        <source>The pattern has %1 twice.</source>
        <translation>El patrón contiene %1 dos veces.</translation>
    </message>
    <message>
        <source>Nothing in the pattern tells where %1 ends and %2 begins.</source>
        <translation>Nada en el patrón indica dónde termina %1 y dónde empieza %2.</translation>
    </message>
    <message>
        <source>%1: not a folder that can be read.</source>
        <translation>%1: no es una carpeta que se pueda leer.</translation>
    </message>
    <message>
        <source>%1: holds more than %2 files. Enrol its subfolders one by one.</source>
        <translation>%1: contiene más de %2 archivos. Registre sus subcarpetas una por una.</translation>
    </message>
</context>
<context>
    <name>PageFlow</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>PositionText</name>
    <message>
        <source>Unknown finger</source>
        <translation>Dedo desconocido</translation>
    </message>
    <message>
        <source>Right thumb</source>
        <translation>Pulgar derecho</translation>
    </message>
    <message>
        <source>Right index</source>
        <translation>Índice derecho</translation>
    </message>
    <message>
        <source>Right middle</source>
        <translation>Medio derecho</translation>
    </message>
    <message>
        <source>Right ring</source>
        <translation>Anular derecho</translation>
    </message>
    <message>
        <source>Right little</source>
        <translation>Meñique derecho</translation>
    </message>
    <message>
        <source>Left thumb</source>
        <translation>Pulgar izquierdo</translation>
    </message>
    <message>
        <source>Left index</source>
        <translation>Índice izquierdo</translation>
    </message>
    <message>
        <source>Left middle</source>
        <translation>Medio izquierdo</translation>
    </message>
    <message>
        <source>Left ring</source>
        <translation>Anular izquierdo</translation>
    </message>
    <message>
        <source>Left little</source>
        <translation>Meñique izquierdo</translation>
    </message>
    <message>
        <source>Plain right thumb</source>
        <translation>Pulgar derecho plano</translation>
    </message>
    <message>
        <source>Plain left thumb</source>
        <translation>Pulgar izquierdo plano</translation>
    </message>
    <message>
        <source>Plain right four fingers</source>
        <translation>Cuatro dedos derechos planos</translation>
    </message>
    <message>
        <source>Plain left four fingers</source>
        <translation>Cuatro dedos izquierdos planos</translation>
    </message>
    <message>
        <source>Plain thumbs</source>
        <translation>Pulgares planos</translation>
    </message>
    <message>
        <source>Right extra digit</source>
        <translation>Dedo supernumerario derecho</translation>
    </message>
    <message>
        <source>Left extra digit</source>
        <translation>Dedo supernumerario izquierdo</translation>
    </message>
    <message>
        <source>Unknown friction ridge</source>
        <translation>Zona papilar desconocida</translation>
    </message>
    <message>
        <source>Joint or tip</source>
        <translation>Falange o punta</translation>
    </message>
    <message>
        <source>Unknown palm</source>
        <translation>Palma desconocida</translation>
    </message>
    <message>
        <source>Right full palm</source>
        <translation>Palma derecha completa</translation>
    </message>
    <message>
        <source>Right writer&apos;s palm</source>
        <translation>Canto de la mano derecha</translation>
    </message>
    <message>
        <source>Left full palm</source>
        <translation>Palma izquierda completa</translation>
    </message>
    <message>
        <source>Left writer&apos;s palm</source>
        <translation>Canto de la mano izquierda</translation>
    </message>
    <message>
        <source>Right lower palm</source>
        <translation>Palma derecha inferior</translation>
    </message>
    <message>
        <source>Right upper palm</source>
        <translation>Palma derecha superior</translation>
    </message>
    <message>
        <source>Left lower palm</source>
        <translation>Palma izquierda inferior</translation>
    </message>
    <message>
        <source>Left upper palm</source>
        <translation>Palma izquierda superior</translation>
    </message>
    <message>
        <source>Right palm, other</source>
        <translation>Palma derecha, otra zona</translation>
    </message>
    <message>
        <source>Left palm, other</source>
        <translation>Palma izquierda, otra zona</translation>
    </message>
    <message>
        <source>Right interdigital</source>
        <translation>Región interdigital derecha</translation>
    </message>
    <message>
        <source>Right thenar</source>
        <translation>Región tenar derecha</translation>
    </message>
    <message>
        <source>Right hypothenar</source>
        <translation>Región hipotenar derecha</translation>
    </message>
    <message>
        <source>Left interdigital</source>
        <translation>Región interdigital izquierda</translation>
    </message>
    <message>
        <source>Left thenar</source>
        <translation>Región tenar izquierda</translation>
    </message>
    <message>
        <source>Left hypothenar</source>
        <translation>Región hipotenar izquierda</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Right iris</source>
        <translation>Iris derecho</translation>
    </message>
    <message>
        <source>Left iris</source>
        <translation>Iris izquierdo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position. Give a code (0 unknown, 1 to 10 fingers, 11 to 15 plain, 19 joint or tip, 20 and up palms) or a name such as right-thumb or left-iris.</source>
        <translation>«%1» no es una posición. Indique un código (0, desconocida; 1 a 10, dedos; 11 a 15, planas; 19, falange o punta; 20 en adelante, palmas) o un nombre como right-thumb o left-iris.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>Show or change how the lab concludes</source>
        <translation>Muestra o modifica cómo concluye el laboratorio</translation>
    </message>
    <message>
        <source>Five has support for same, and for different, source</source>
        <translation>Con cinco se añaden el apoyo al mismo origen y el apoyo a distinto origen</translation>
    </message>
    <message>
        <source>Shuffle a mark&apos;s candidates, and hide ranks and scores, except in JSON</source>
        <translation>Muestra los candidatos de una huella en orden aleatorio, sin puestos ni puntuaciones, salvo en JSON</translation>
    </message>
    <message>
        <source>give one of %1, then = and the words</source>
        <translation>indique uno de estos: %1; después, = y el texto</translation>
    </message>
    <message>
        <source>The lab&apos;s words for a decision; none brings back Whorl&apos;s</source>
        <translation>Texto del laboratorio para una decisión; si se deja vacío, vuelve el de Whorl</translation>
    </message>
    <message>
        <source>Blind lists</source>
        <translation>Listas ciegas</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>PrintCardCommand</name>
    <message>
        <source>Write a subject&apos;s prints as a ten-print card at 1:1</source>
        <translation>Guarda las impresiones de un sujeto como ficha decadactilar a 1:1</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>PDF de salida</translation>
    </message>
    <message>
        <source>Whose card</source>
        <translation>De quién es la ficha</translation>
    </message>
    <message>
        <source>This card, as `cards` numbers it; else each finger&apos;s latest print</source>
        <translation>Esta ficha, según la numera `cards`; si se omite, la impresión más reciente de cada dedo</translation>
    </message>
    <message>
        <source>%1: print it at actual size</source>
        <translation>%1: imprímalo a tamaño real</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>Case file</source>
        <translation>Archivo del caso</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>%1 UTC, by %2 (system account %3), with Whorl %4</source>
        <translation>%1 UTC, por %2 (cuenta del sistema %3), con Whorl %4</translation>
    </message>
    <message>
        <source>Audit chain&apos;s head</source>
        <translation>Hash final de auditoría</translation>
    </message>
    <message>
        <source>That is the hash of</source>
        <translation>Es el hash de</translation>
    </message>
    <message>
        <source>entry %1, made at %2 UTC</source>
        <translation>la entrada %1, creada el %2 UTC</translation>
    </message>
    <message>
        <source>%1 · written %2 UTC
Audit head %3</source>
        <translation>%1 · creado el %2 UTC
Hash final de auditoría %3</translation>
    </message>
    <message>
        <source>Each entry of the case&apos;s audit trail holds the hash of the one before it. While the case passes its check and still holds the head given here, no entry up to that one has been changed, removed or moved. The chain does not show that an entry was true when it was made: times come from the computer&apos;s clock, and an operator&apos;s name is typed in, not a login.</source>
        <translation>Cada entrada del registro de auditoría del caso contiene el hash de la anterior. Mientras el caso supere su comprobación y siga conteniendo el hash final aquí indicado, ninguna entrada hasta esa, incluida, se ha modificado, eliminado ni movido. La cadena no demuestra que una entrada fuera cierta cuando se creó: las fechas y horas proceden del reloj del equipo, y el nombre del operador solo se teclea, no procede de un inicio de sesión.</translation>
    </message>
</context>
<context>
    <name>RecordImage</name>
    <message>
        <source>the file has no record %1.</source>
        <translation>el archivo no tiene el registro %1.</translation>
    </message>
    <message>
        <source>the image data is not WSQ, JPEG, JPEG 2000 or PNG. It may be damaged or encrypted.</source>
        <translation>los datos de la imagen no son WSQ, JPEG, JPEG 2000 ni PNG. Pueden estar dañados o cifrados.</translation>
    </message>
    <message>
        <source>the image&apos;s width or height is missing.</source>
        <translation>falta el ancho o el alto de la imagen.</translation>
    </message>
    <message>
        <source>the record holds no image.</source>
        <translation>el registro no contiene ninguna imagen.</translation>
    </message>
</context>
<context>
    <name>RecordNames</name>
    <message>
        <source>Transaction information</source>
        <translation>Información de la transacción</translation>
    </message>
    <message>
        <source>Descriptive text</source>
        <translation>Texto descriptivo</translation>
    </message>
    <message>
        <source>Fingerprint image, low resolution</source>
        <translation>Imagen dactilar, baja resolución</translation>
    </message>
    <message>
        <source>Fingerprint image, 500 ppi</source>
        <translation>Imagen dactilar, 500 ppi</translation>
    </message>
    <message>
        <source>Fingerprint image, two-level, low resolution</source>
        <translation>Imagen dactilar, binaria, baja resolución</translation>
    </message>
    <message>
        <source>Fingerprint image, two-level</source>
        <translation>Imagen dactilar, binaria</translation>
    </message>
    <message>
        <source>User-defined image</source>
        <translation>Imagen definida por el usuario</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minucias</translation>
    </message>
    <message>
        <source>Face or body photograph</source>
        <translation>Fotografía del rostro o del cuerpo</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Dental record</source>
        <translation>Registro dental</translation>
    </message>
    <message>
        <source>Mark image</source>
        <translation>Imagen de huella latente</translation>
    </message>
    <message>
        <source>Fingerprint image</source>
        <translation>Imagen dactilar</translation>
    </message>
    <message>
        <source>Palm image</source>
        <translation>Imagen palmar</translation>
    </message>
    <message>
        <source>Test image</source>
        <translation>Imagen de prueba</translation>
    </message>
    <message>
        <source>Iris image</source>
        <translation>Imagen de iris</translation>
    </message>
    <message>
        <source>DNA</source>
        <translation>ADN</translation>
    </message>
    <message>
        <source>Sole image</source>
        <translation>Imagen plantar</translation>
    </message>
    <message>
        <source>Source representation</source>
        <translation>Representación de origen</translation>
    </message>
    <message>
        <source>Associated context</source>
        <translation>Contexto asociado</translation>
    </message>
    <message>
        <source>Non-photographic image</source>
        <translation>Imagen no fotográfica</translation>
    </message>
    <message>
        <source>Information assurance</source>
        <translation>Aseguramiento de la información</translation>
    </message>
    <message>
        <source>CBEFF biometric data</source>
        <translation>Datos biométricos CBEFF</translation>
    </message>
    <message>
        <source>Record length</source>
        <translation>Longitud del registro</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Records in the file</source>
        <translation>Registros del archivo</translation>
    </message>
    <message>
        <source>Type of transaction</source>
        <translation>Tipo de transacción</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioridad</translation>
    </message>
    <message>
        <source>Destination agency</source>
        <translation>Organismo de destino</translation>
    </message>
    <message>
        <source>Originating agency</source>
        <translation>Organismo de origen</translation>
    </message>
    <message>
        <source>Transaction control number</source>
        <translation>Número de control de la transacción</translation>
    </message>
    <message>
        <source>Transaction control reference</source>
        <translation>Referencia de control de la transacción</translation>
    </message>
    <message>
        <source>Scanning resolution, pixels per mm</source>
        <translation>Resolución de escaneo, píxeles por mm</translation>
    </message>
    <message>
        <source>Transmitting resolution, pixels per mm</source>
        <translation>Resolución de transmisión, píxeles por mm</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>Time in UTC</source>
        <translation>Hora UTC</translation>
    </message>
    <message>
        <source>Character encoding</source>
        <translation>Codificación de caracteres</translation>
    </message>
    <message>
        <source>Application profiles</source>
        <translation>Perfiles de aplicación</translation>
    </message>
    <message>
        <source>Agency names</source>
        <translation>Nombres de los organismos</translation>
    </message>
    <message>
        <source>Designation</source>
        <translation>Designación</translation>
    </message>
    <message>
        <source>Case number</source>
        <translation>Número de caso</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Place of birth</source>
        <translation>Lugar de nacimiento</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Fecha de nacimiento</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexo</translation>
    </message>
    <message>
        <source>Date printed</source>
        <translation>Fecha de toma</translation>
    </message>
    <message>
        <source>Missing fingers</source>
        <translation>Dedos faltantes</translation>
    </message>
    <message>
        <source>Impression type</source>
        <translation>Tipo de impresión</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Scanned at native resolution</source>
        <translation>Escaneada a resolución nativa</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Firmante</translation>
    </message>
    <message>
        <source>Representation</source>
        <translation>Representación</translation>
    </message>
    <message>
        <source>Minutiae format</source>
        <translation>Formato de las minucias</translation>
    </message>
    <message>
        <source>Originating system</source>
        <translation>Sistema de origen</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Deltas</source>
        <translation>Deltas</translation>
    </message>
    <message>
        <source>Number of minutiae</source>
        <translation>Número de minucias</translation>
    </message>
    <message>
        <source>Has ridge counts</source>
        <translation>Incluye conteos de crestas</translation>
    </message>
    <message>
        <source>Minutiae and ridge counts</source>
        <translation>Minucias y conteos de crestas</translation>
    </message>
    <message>
        <source>CBEFF information</source>
        <translation>Información CBEFF</translation>
    </message>
    <message>
        <source>Capture equipment</source>
        <translation>Equipo de captura</translation>
    </message>
    <message>
        <source>Scale units</source>
        <translation>Unidades de escala</translation>
    </message>
    <message>
        <source>Horizontal resolution</source>
        <translation>Resolución horizontal</translation>
    </message>
    <message>
        <source>Vertical resolution</source>
        <translation>Resolución vertical</translation>
    </message>
    <message>
        <source>Finger view</source>
        <translation>Vista del dedo</translation>
    </message>
    <message>
        <source>Finger quality</source>
        <translation>Calidad del dedo</translation>
    </message>
    <message>
        <source>Ridge counts</source>
        <translation>Conteos de crestas</translation>
    </message>
    <message>
        <source>Region of interest</source>
        <translation>Región de interés</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Tonal reversal</source>
        <translation>Inversión tonal</translation>
    </message>
    <message>
        <source>Possible lateral reversal</source>
        <translation>Posible inversión lateral</translation>
    </message>
    <message>
        <source>Method of feature detection</source>
        <translation>Método de detección de características</translation>
    </message>
    <message>
        <source>Examiner&apos;s assessment</source>
        <translation>Valoración del perito</translation>
    </message>
    <message>
        <source>Ridge paths</source>
        <translation>Trazados de crestas</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anotaciones</translation>
    </message>
    <message>
        <source>Image type</source>
        <translation>Tipo de imagen</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>Espacio de color</translation>
    </message>
    <message>
        <source>Acquisition profile</source>
        <translation>Perfil de adquisición</translation>
    </message>
    <message>
        <source>Finger segments</source>
        <translation>Segmentos de los dedos</translation>
    </message>
    <message>
        <source>NIST quality</source>
        <translation>Calidad NIST</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Source agency</source>
        <translation>Organismo de procedencia</translation>
    </message>
    <message>
        <source>Bits per pixel</source>
        <translation>Bits por píxel</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Unknown record</source>
        <translation>Registro desconocido</translation>
    </message>
    <message>
        <source>record %1 (Type %2)</source>
        <translation>registro %1 (tipo %2)</translation>
    </message>
</context>
<context>
    <name>RemoveCommand</name>
    <message>
        <source>Erase a subject, a sample or a mark from a case, for good</source>
        <translation>Borra definitivamente de un caso un sujeto, una muestra o una huella</translation>
    </message>
    <message>
        <source>With all their samples and details</source>
        <translation>Con todas sus muestras y datos</translation>
    </message>
    <message>
        <source>By its number in `list`</source>
        <translation>Por su número en `list`</translation>
    </message>
    <message>
        <source>By its ID in `list --marks`</source>
        <translation>Por su ID en `list --marks`</translation>
    </message>
    <message>
        <source>give the --subject, --sample or --mark to remove</source>
        <translation>indique qué eliminar con --subject, --sample o --mark</translation>
    </message>
    <message>
        <source>Samples removed: %1</source>
        <translation>Muestras eliminadas: %1</translation>
    </message>
</context>
<context>
    <name>ReportCommand</name>
    <message>
        <source>Write the report of one investigation</source>
        <translation>Crea el informe de una investigación</translation>
    </message>
</context>
<context>
    <name>SearchCommand</name>
    <message>
        <source>Rank a case&apos;s subjects for each query, and save the search</source>
        <translation>Ordena los sujetos de un caso para cada consulta y guarda la búsqueda</translation>
    </message>
    <message>
        <source>Each is one query</source>
        <translation>Cada uno es una consulta</translation>
    </message>
    <message>
        <source>Files with their position, ppi and query</source>
        <translation>Archivos con su posición, ppi y consulta</translation>
    </message>
    <message>
        <source>Marks (M1) or samples (12) that the case holds</source>
        <translation>Huellas (M1) o muestras (12) que contiene el caso</translation>
    </message>
    <message>
        <source>Whose minutiae a stored mark is searched by (both)</source>
        <translation>Con qué minucias se busca una huella guardada (both)</translation>
    </message>
    <message>
        <source>Degrees that a stored mark may be from upright (180)</source>
        <translation>Grados que una huella guardada puede apartarse de la vertical (180)</translation>
    </message>
    <message>
        <source>How many candidates to list (20)</source>
        <translation>Cuántos candidatos listar (20)</translation>
    </message>
    <message>
        <source>Which fingers or eyes to search; unknown is all fingers</source>
        <translation>En qué dedos u ojos buscar; unknown son todos los dedos</translation>
    </message>
    <message>
        <source>Only this page or record of each file</source>
        <translation>Solo esta página o registro de cada archivo</translation>
    </message>
    <message>
        <source>The prints are crime-scene marks</source>
        <translation>Las consultas son huellas latentes</translation>
    </message>
    <message>
        <source>Search each print flipped left to right as well</source>
        <translation>Busca también cada impresión volteada de izquierda a derecha</translation>
    </message>
    <message>
        <source>What picks the prints to compare (auto); none compares them all</source>
        <translation>Qué determina las impresiones que se comparan (auto); none las compara todas</translation>
    </message>
    <message>
        <source>The most of the gallery that the index may pass on</source>
        <translation>Proporción máxima de la galería que el índice puede dejar pasar</translation>
    </message>
    <message>
        <source>Each FILE and stored sample is the same person&apos;s: one query</source>
        <translation>Todos los FILE y las muestras guardadas son de la misma persona: una sola consulta</translation>
    </message>
    <message>
        <source>Search the investigation&apos;s elimination-only subjects instead of those on file</source>
        <translation>Busca entre los sujetos de descarte de la investigación, en lugar de entre los registrados</translation>
    </message>
    <message>
        <source>give files to search, a --manifest, or a --stored mark</source>
        <translation>indique archivos que buscar, un --manifest o una huella guardada con --stored</translation>
    </message>
    <message>
        <source>a --stored print keeps its --ppi, --part and --raw; to change them, search its file</source>
        <translation>una impresión de --stored conserva sus --ppi, --part y --raw; para cambiarlos, busque con su archivo</translation>
    </message>
    <message>
        <source>--penetration needs an index, and --index none and --elimination use none</source>
        <translation>--penetration necesita un índice, y ni --index none ni --elimination lo usan</translation>
    </message>
    <message>
        <source>Not searched: %1</source>
        <translation>Sin buscar: %1</translation>
    </message>
</context>
<context>
    <name>SearchesCommand</name>
    <message>
        <source>List the saved searches, or show one as it came out</source>
        <translation>Lista las búsquedas guardadas, o muestra una tal como resultó</translation>
    </message>
    <message>
        <source>The search to show</source>
        <translation>Búsqueda que se muestra</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
</context>
<context>
    <name>Sparse</name>
    <message>
        <source>the dictionary is damaged or cut short; take another copy of it</source>
        <translation>el diccionario está dañado o truncado; use otra copia</translation>
    </message>
    <message>
        <source>this is not a Whorl dictionary</source>
        <translation>no es un diccionario de Whorl</translation>
    </message>
    <message>
        <source>a newer Whorl made this dictionary (format %1); open it with that release</source>
        <translation>este diccionario se creó con una versión más reciente de Whorl (formato %1); ábralo con esa versión</translation>
    </message>
    <message>
        <source>dictionary %1 is not for sparse-classic</source>
        <translation>el diccionario %1 no es para sparse-classic</translation>
    </message>
    <message>
        <source>dictionary %1 is only for sparse-classic</source>
        <translation>el diccionario %1 es solo para sparse-classic</translation>
    </message>
    <message>
        <source>the case&apos;s dictionary %1</source>
        <translation>el diccionario %1 del caso</translation>
    </message>
    <message>
        <source>it was coded with dictionary %1, and cannot be decoded with %2; put that dictionary&apos;s file in the same folder, add it to the case, or name it (--dictionary)</source>
        <translation>se codificó con el diccionario %1 y no se puede decodificar con %2; ponga el archivo de aquel diccionario en la misma carpeta, añádalo al caso o indíquelo (--dictionary)</translation>
    </message>
    <message>
        <source>the sparse image is damaged: its coded data does not fit its size and dictionary</source>
        <translation>la imagen Sparse está dañada: sus datos codificados no concuerdan con su tamaño y su diccionario</translation>
    </message>
    <message>
        <source>this is not a sparse image</source>
        <translation>no es una imagen Sparse</translation>
    </message>
    <message>
        <source>the sparse image is damaged or cut short: it no longer has its checksum</source>
        <translation>la imagen Sparse está dañada o truncada: su suma de comprobación ya no coincide</translation>
    </message>
    <message>
        <source>a newer Whorl made this sparse image (format %1); open it with that release</source>
        <translation>esta imagen Sparse se creó con una versión más reciente de Whorl (formato %1); ábrala con esa versión</translation>
    </message>
    <message>
        <source>the image has no pixel at %1, %2</source>
        <translation>la imagen no tiene ningún píxel en %1, %2</translation>
    </message>
    <message>
        <source>dictionary %1 is for the other sparse codec</source>
        <translation>el diccionario %1 es para el otro códec Sparse</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1: cannot be created (%2)</source>
        <translation>%1: no se puede crear (%2)</translation>
    </message>
    <message>
        <source>%1: already exists; choose another name</source>
        <translation>%1: ya existe; elija otro nombre</translation>
    </message>
    <message>
        <source>%1: there is no such case; check the name, or enrol a print to start one</source>
        <translation>%1: ese caso no existe; compruebe el nombre o registre una impresión para crearlo</translation>
    </message>
    <message>
        <source>%1: this is a folder or a device, not a case</source>
        <translation>%1: es una carpeta o un dispositivo, no un caso</translation>
    </message>
    <message>
        <source>this is not a Whorl case, and has been left as it is</source>
        <translation>no es un caso de Whorl, y se ha dejado como estaba</translation>
    </message>
    <message>
        <source>a newer Whorl made this case (format %1, and this one reads up to %2); it has been left as it is, so open it with that release</source>
        <translation>este caso se creó con una versión más reciente de Whorl (formato %1; esta lee hasta el %2); se ha dejado como estaba, así que ábralo con esa versión</translation>
    </message>
    <message>
        <source>the file is empty, not a Whorl case</source>
        <translation>el archivo está vacío; no es un caso de Whorl</translation>
    </message>
    <message>
        <source>the case or its folder is read-only; make it writable, or work on a copy</source>
        <translation>el caso o su carpeta son de solo lectura; deles permiso de escritura o trabaje con una copia</translation>
    </message>
    <message>
        <source>the case is damaged (%1); restore it from a backup</source>
        <translation>el caso está dañado (%1); restáurelo a partir de una copia de seguridad</translation>
    </message>
    <message>
        <source>a change was interrupted, and cannot be undone while the case is read-only; copy it and its -journal file to a writable folder</source>
        <translation>se interrumpió un cambio, que no se puede deshacer mientras el caso sea de solo lectura; copie el caso y su archivo -journal a una carpeta con permiso de escritura</translation>
    </message>
    <message>
        <source>the disk is full; what was saved before is intact, so free some space and try again</source>
        <translation>el disco está lleno; lo guardado antes sigue intacto, así que libere espacio e inténtelo de nuevo</translation>
    </message>
    <message>
        <source>the disk is full, over a quota or failing (%1); what was saved before is intact, so check the disk and try again</source>
        <translation>el disco está lleno, ha superado una cuota o está fallando (%1); lo guardado antes sigue intacto, así que revise el disco e inténtelo de nuevo</translation>
    </message>
    <message>
        <source>another program has kept the case busy for ten minutes; try again when it is done</source>
        <translation>otro programa lleva diez minutos ocupando el caso; inténtelo de nuevo cuando termine</translation>
    </message>
    <message>
        <source>the case or its journal cannot be opened (%1); check its permissions and its disk</source>
        <translation>no se puede abrir el caso o su archivo -journal (%1); revise sus permisos y su disco</translation>
    </message>
    <message>
        <source>dictionary %1 has been altered or removed</source>
        <translation>el diccionario %1 se ha alterado o eliminado</translation>
    </message>
    <message>
        <source>it has no dictionary %1</source>
        <translation>no tiene el diccionario %1</translation>
    </message>
    <message>
        <source>dictionary %1 has no audit entry</source>
        <translation>el diccionario %1 no tiene entrada de auditoría</translation>
    </message>
    <message>
        <source>%1: a case of that name has an unfinished change; choose another name</source>
        <translation>%1: un caso con ese nombre tiene un cambio sin terminar; elija otro nombre</translation>
    </message>
    <message>
        <source>the setting &quot;%1&quot; is not as the audit trail has it</source>
        <translation>el ajuste «%1» no concuerda con el registro de auditoría</translation>
    </message>
    <message>
        <source>investigation &quot;%1&quot; is not as the audit trail has it</source>
        <translation>la investigación «%1» no concuerda con el registro de auditoría</translation>
    </message>
    <message>
        <source>investigation &quot;%1&quot; has gone without an audit entry</source>
        <translation>la investigación «%1» ha desaparecido sin entrada de auditoría</translation>
    </message>
    <message>
        <source>saved search %1 has lost paired minutiae without a removal</source>
        <translation>la búsqueda guardada %1 ha perdido minucias emparejadas sin que conste una eliminación</translation>
    </message>
    <message>
        <source>sample %1 is not a mark</source>
        <translation>la muestra %1 no es una huella</translation>
    </message>
    <message>
        <source>there is no investigation %1</source>
        <translation>no existe la investigación %1</translation>
    </message>
    <message>
        <source>there is no record %1; it may have been removed</source>
        <translation>no existe el registro %1; puede que se haya eliminado</translation>
    </message>
    <message>
        <source>examination record %1 (%2) is not as the audit trail has it</source>
        <translation>el registro de examen %1 (%2) no concuerda con el registro de auditoría</translation>
    </message>
    <message>
        <source>examination record %1 has gone without an audit entry</source>
        <translation>el registro de examen %1 ha desaparecido sin entrada de auditoría</translation>
    </message>
    <message>
        <source>there is no hit %1; check the number against the inbox</source>
        <translation>no existe la alerta %1; compruebe el número en la bandeja</translation>
    </message>
    <message>
        <source>inbox hit %1 is not as the audit trail has it</source>
        <translation>la alerta %1 de la bandeja no concuerda con el registro de auditoría</translation>
    </message>
    <message>
        <source>inbox hit %1 has gone without an audit entry</source>
        <translation>la alerta %1 de la bandeja ha desaparecido sin entrada de auditoría</translation>
    </message>
    <message>
        <source>saved search %1 has been altered or removed</source>
        <translation>la búsqueda guardada %1 se ha alterado o eliminado</translation>
    </message>
    <message>
        <source>audit entry %1 has lost its details without a removal</source>
        <translation>la entrada de auditoría %1 ha perdido sus datos sin que conste una eliminación</translation>
    </message>
    <message>
        <source>there is a saved search without an audit entry</source>
        <translation>hay una búsqueda guardada sin entrada de auditoría</translation>
    </message>
    <message>
        <source>the merged subjects are not as the audit trail has them</source>
        <translation>los sujetos unidos no concuerdan con el registro de auditoría</translation>
    </message>
    <message>
        <source>the details of subject &quot;%1&quot; have been altered</source>
        <translation>los datos del sujeto «%1» se han alterado</translation>
    </message>
    <message>
        <source>sample %1 (%2) is not as the audit trail has it</source>
        <translation>la muestra %1 (%2) no concuerda con el registro de auditoría</translation>
    </message>
    <message>
        <source>sample %1 has gone without an audit entry</source>
        <translation>la muestra %1 ha desaparecido sin entrada de auditoría</translation>
    </message>
    <message>
        <source>generated samples have gone without an audit entry</source>
        <translation>han desaparecido muestras generadas sin entrada de auditoría</translation>
    </message>
    <message>
        <source>the file&apos;s structure is damaged: %1</source>
        <translation>la estructura del archivo está dañada: %1</translation>
    </message>
    <message>
        <source>table %1 refers to rows that are missing from %2</source>
        <translation>la tabla %1 remite a filas que faltan en %2</translation>
    </message>
    <message>
        <source>audit entry %1 is missing</source>
        <translation>falta la entrada de auditoría %1</translation>
    </message>
    <message>
        <source>audit entry %1 has been altered or moved</source>
        <translation>la entrada de auditoría %1 se ha alterado o movido</translation>
    </message>
    <message>
        <source>audit entries after %1 are missing</source>
        <translation>faltan las entradas de auditoría posteriores a la %1</translation>
    </message>
    <message>
        <source>there is no investigation &quot;%1&quot;; check its ID</source>
        <translation>no existe la investigación «%1»; compruebe su ID</translation>
    </message>
    <message>
        <source>the outline of sample %1 cannot be read</source>
        <translation>no se puede leer el contorno de la muestra %1</translation>
    </message>
    <message>
        <source>the outline of the iris in sample %1 is not as the audit trail has it</source>
        <translation>el contorno del iris de la muestra %1 no concuerda con el registro de auditoría</translation>
    </message>
    <message>
        <source>that sample has been removed</source>
        <translation>esa muestra se ha eliminado</translation>
    </message>
    <message>
        <source>original %1 no longer has its SHA-256</source>
        <translation>el original %1 ya no coincide con su SHA-256</translation>
    </message>
    <message>
        <source>there is no sample %1; it may have been removed</source>
        <translation>no existe la muestra %1; puede que se haya eliminado</translation>
    </message>
    <message>
        <source>there is no mark &quot;%1&quot;; check the ID against the list</source>
        <translation>no existe la huella «%1»; compruebe el ID en la lista</translation>
    </message>
    <message>
        <source>part of search %1 is missing</source>
        <translation>falta parte de la búsqueda %1</translation>
    </message>
    <message>
        <source>there is no search %1; check the number against the list</source>
        <translation>no existe la búsqueda %1; compruebe el número en la lista</translation>
    </message>
    <message>
        <source>search %1 is withheld until its mark has been verified blind</source>
        <translation>la búsqueda %1 queda oculta hasta la verificación ciega de su huella</translation>
    </message>
    <message>
        <source>the paired minutiae of a saved search are damaged</source>
        <translation>las minucias emparejadas de una búsqueda guardada están dañadas</translation>
    </message>
    <message>
        <source>there is no study %1</source>
        <translation>no existe el estudio %1</translation>
    </message>
    <message>
        <source>study %1 is not as the audit trail has it</source>
        <translation>el estudio %1 no concuerda con el registro de auditoría</translation>
    </message>
    <message>
        <source>that subject has been removed</source>
        <translation>ese sujeto se ha eliminado</translation>
    </message>
    <message>
        <source>there is no subject &quot;%1&quot;; check the ID against the list</source>
        <translation>no existe el sujeto «%1»; compruebe el ID en la lista</translation>
    </message>
</context>
<context>
    <name>StudyFigures</name>
    <message>
        <source>Compression study %1</source>
        <translation>Estudio de compresión %1</translation>
    </message>
    <message>
        <source>Compression study</source>
        <translation>Estudio de compresión</translation>
    </message>
    <message>
        <source>Images: %L1. Measured by Whorl %2 at %3. Each file has at most pixels ÷ ratio bytes.</source>
        <translation>Imágenes: %L1. Medido con Whorl %2 el %3. Cada archivo ocupa como máximo píxeles ÷ relación bytes.</translation>
    </message>
    <message>
        <source>Already compressed with loss, and so left out of every mean: %L1.</source>
        <translation>Ya comprimidas con pérdida y, por tanto, fuera de todas las medias: %L1.</translation>
    </message>
    <message>
        <source>Could not be used: %L1.</source>
        <translation>No se pudieron usar: %L1.</translation>
    </message>
    <message>
        <source>Removed from the case since, and from these figures: %L1.</source>
        <translation>Eliminadas posteriormente del caso y de estos resultados: %L1.</translation>
    </message>
    <message>
        <source>Sparse images are learned reconstructions, by the dictionary %1.</source>
        <translation>Las imágenes Sparse son reconstrucciones por aprendizaje, con el diccionario %1.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Medias</translation>
    </message>
    <message>
        <source>At each ratio, over the images that every codec could fit. Times are for one thread.</source>
        <translation>En cada relación, sobre las imágenes que todos los códecs pudieron reducir a ese tamaño. Los tiempos son de un solo hilo.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Bytes for WSQ&apos;s PSNR</source>
        <translation>Bytes para igualar el PSNR de WSQ</translation>
    </message>
    <message>
        <source>As a share of WSQ&apos;s bytes, read off the mean curves. Blank where a codec&apos;s curve does not reach: study more ratios.</source>
        <translation>Como proporción de los bytes de WSQ, según las curvas medias. En blanco donde no llega la curva de un códec: estudie más relaciones.</translation>
    </message>
    <message>
        <source>WSQ&apos;s ratio</source>
        <translation>Relación de WSQ</translation>
    </message>
    <message>
        <source>PSNR, dB</source>
        <translation>PSNR, dB</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Every image</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Already lossy</source>
        <translation>Ya con pérdida</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Means, with bands over the middle 80% of the images.</source>
        <translation>Medias, con bandas que abarcan el 80% central de las imágenes.</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>Relación de compresión</translation>
    </message>
    <message>
        <source>PSNR less WSQ&apos;s, dB</source>
        <translation>PSNR menos el de WSQ, dB</translation>
    </message>
    <message>
        <source>PSNR above WSQ&apos;s</source>
        <translation>PSNR por encima del de WSQ</translation>
    </message>
    <message>
        <source>Change in the spectrum at %L1:1</source>
        <translation>Variación del espectro a %L1:1</translation>
    </message>
</context>
<context>
    <name>SubjectCommand</name>
    <message>
        <source>Show or change a subject&apos;s details and missing fingers</source>
        <translation>Muestra o modifica los datos y los dedos faltantes de un sujeto</translation>
    </message>
    <message>
        <source>The subject</source>
        <translation>El sujeto</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
</context>
<context>
    <name>SubjectSheet</name>
    <message>
        <source>Generated by Whorl: not the prints of a person</source>
        <translation>Generadas por Whorl: no son las impresiones de una persona</translation>
    </message>
    <message>
        <source>For elimination only</source>
        <translation>Solo para descarte</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>Fecha de toma: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>(further details are in the case)</source>
        <translation>(hay más datos en el caso)</translation>
    </message>
    <message>
        <source>Print at actual size: this ruler is then 100 mm long.</source>
        <translation>Imprima a tamaño real: esta regla medirá entonces 100 mm.</translation>
    </message>
    <message>
        <source>* Larger than its block, and shown whole on a further page.</source>
        <translation>* Es mayor que su casilla; se muestra entera en otra página.</translation>
    </message>
</context>
<context>
    <name>TrainDictionaryCommand</name>
    <message>
        <source>Build or update a dictionary for the sparse codecs, from a lab&apos;s own prints</source>
        <translation>Crea o actualiza un diccionario para los códecs Sparse con impresiones del propio laboratorio</translation>
    </message>
    <message>
        <source>The dictionary to write; end it in .whorldict</source>
        <translation>Diccionario de salida; debe terminar en .whorldict</translation>
    </message>
    <message>
        <source>Images, ANSI/NIST files, or folders of them</source>
        <translation>Imágenes, archivos ANSI/NIST o carpetas que los contengan</translation>
    </message>
    <message>
        <source>What to call it; by default, as its file</source>
        <translation>Nombre que se le da; si se omite, el de su archivo</translation>
    </message>
    <message>
        <source>Start from this dictionary, or from &quot;shipped&quot;, and add the patches that it codes badly</source>
        <translation>Parte de este diccionario, o de &quot;shipped&quot; (el incluido), y añade los parches que codifica mal</translation>
    </message>
    <message>
        <source>How the atoms are made; ksvd by default</source>
        <translation>Cómo se obtienen los átomos; si se omite, ksvd</translation>
    </message>
    <message>
        <source>Pixels a side; 12 by default</source>
        <translation>Píxeles por lado; si se omite, 12</translation>
    </message>
    <message>
        <source>How many; 4096 by default</source>
        <translation>Cuántos; si se omite, 4096</translation>
    </message>
    <message>
        <source>The most to train on, or to add; 27000 by default</source>
        <translation>Máximo con el que entrenar o que añadir; si se omite, 27000</translation>
    </message>
    <message>
        <source>Of K-SVD; 20 by default</source>
        <translation>De K-SVD; si se omite, 20</translation>
    </message>
    <message>
        <source>Another seed picks other patches</source>
        <translation>Otra semilla elige otros parches</translation>
    </message>
    <message>
        <source>Keep it in this case too</source>
        <translation>Lo guarda también en este caso</translation>
    </message>
    <message>
        <source>Write a picture of its atoms to this PNG file</source>
        <translation>Guarda una imagen de sus átomos en este archivo PNG</translation>
    </message>
</context>
<context>
    <name>TransactionReader</name>
    <message>
        <source>not an ANSI/NIST-ITL file in the traditional encoding.</source>
        <translation>no es un archivo ANSI/NIST-ITL con la codificación tradicional.</translation>
    </message>
    <message>
        <source>the file goes on after the last record that field 1.003 lists</source>
        <translation>el archivo continúa después del último registro que enumera el campo 1.003</translation>
    </message>
    <message>
        <source>the file is cut short before this record, which field 1.003 lists</source>
        <translation>el archivo se corta antes de este registro, que figura en el campo 1.003</translation>
    </message>
    <message>
        <source>field 1.003, the list of records, is missing.</source>
        <translation>falta el campo 1.003, la lista de registros.</translation>
    </message>
    <message>
        <source>field 1.003 lists more than %L1 records.</source>
        <translation>el campo 1.003 enumera más de %L1 registros.</translation>
    </message>
    <message>
        <source>field 1.003 lists &quot;%1&quot;, which is not a record type.</source>
        <translation>el campo 1.003 incluye «%1», que no es un tipo de registro.</translation>
    </message>
    <message>
        <source>the record&apos;s length of %1 bytes is too small</source>
        <translation>la longitud del registro, %1 bytes, es demasiado pequeña</translation>
    </message>
    <message>
        <source>the file is cut short: the record should have %L1 bytes, and %L2 are left</source>
        <translation>el archivo está truncado: el registro debería tener %L1 bytes, y quedan %L2</translation>
    </message>
    <message>
        <source>the record does not begin with field %1</source>
        <translation>el registro no empieza por el campo %1</translation>
    </message>
    <message>
        <source>field %1 holds no length</source>
        <translation>el campo %1 no contiene ninguna longitud</translation>
    </message>
    <message>
        <source>the record does not end where field %1 says</source>
        <translation>el registro no termina donde indica el campo %1</translation>
    </message>
    <message>
        <source>no field tag where one should follow field %1</source>
        <translation>falta la etiqueta de campo que debería seguir al campo %1</translation>
    </message>
    <message>
        <source>field %1 takes the file past the limit of %2 MB of text or %L3 items</source>
        <translation>con el campo %1, el archivo supera el límite de %2 MB de texto o %L3 elementos</translation>
    </message>
    <message>
        <source>more than %L1 fields</source>
        <translation>más de %L1 campos</translation>
    </message>
    <message>
        <source>field %1 ends the record before its stated length</source>
        <translation>el campo %1 cierra el registro antes de su longitud declarada</translation>
    </message>
</context>
<context>
    <name>TransactionWriter</name>
    <message>
        <source>field %1 is incomplete.</source>
        <translation>el campo %1 está incompleto.</translation>
    </message>
    <message>
        <source>field %1 holds a separator.</source>
        <translation>el campo %1 contiene un separador.</translation>
    </message>
    <message>
        <source>a transaction begins with a Type-1 record, and has at most %L1.</source>
        <translation>una transacción empieza por un registro de tipo 1 y tiene como máximo %L1 registros.</translation>
    </message>
</context>
<context>
    <name>TrueSizeCommand</name>
    <message>
        <source>Write marks and known prints at life size (1:1), for printing</source>
        <translation>Guarda huellas e impresiones indubitadas a tamaño real (1:1), para imprimirlas</translation>
    </message>
    <message>
        <source>Marks to show</source>
        <translation>Huellas que se muestran</translation>
    </message>
    <message>
        <source>Show all this person&apos;s fingers and palms</source>
        <translation>Muestra todos los dedos y las palmas de esta persona</translation>
    </message>
    <message>
        <source>Show one print, by its number in `list`</source>
        <translation>Muestra una impresión, por su número en `list`</translation>
    </message>
    <message>
        <source>give a --mark, --subject or --sample</source>
        <translation>indique --mark, --subject o --sample</translation>
    </message>
</context>
<context>
    <name>TypedDate</name>
    <message>
        <source>the date &quot;%1&quot; could be %2 or %3; write it as one of those</source>
        <translation>la fecha «%1» podría ser %2 o %3; escríbala de una de esas dos formas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date; write it as 2024-03-31</source>
        <translation>«%1» no es una fecha; escríbala como 2024-03-31</translation>
    </message>
</context>
<context>
    <name>UnpackCommand</name>
    <message>
        <source>Write an ANSI/NIST file&apos;s images as PNG and its fields as JSON</source>
        <translation>Guarda las imágenes de un archivo ANSI/NIST como PNG y sus campos como JSON</translation>
    </message>
    <message>
        <source>The ANSI/NIST file</source>
        <translation>El archivo ANSI/NIST</translation>
    </message>
    <message>
        <source>The folder to write to; it is made if need be</source>
        <translation>Carpeta de salida; se crea si hace falta</translation>
    </message>
</context>
<context>
    <name>Unpacker</name>
    <message>
        <source>%1: it has another file&apos;s images, such as %2, which would pass for this one&apos;s. Choose another folder.</source>
        <translation>%1: contiene imágenes de otro archivo, como %2, que pasarían por ser de este. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made.</source>
        <translation>%1: no se puede crear la carpeta.</translation>
    </message>
</context>
<context>
    <name>UpdateCommand</name>
    <message>
        <source>Make old or damaged templates and indexes again</source>
        <translation>Vuelve a crear las plantillas y los índices antiguos o dañados</translation>
    </message>
    <message>
        <source>The templates are up to date</source>
        <translation>Las plantillas están actualizadas</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>Record a second examiner&apos;s decision on a conclusion, whether or not it agrees</source>
        <translation>Hace constar la decisión de un segundo perito sobre una conclusión, concuerde o no con ella</translation>
    </message>
</context>
<context>
    <name>Workflows</name>
    <message>
        <source>Removed mark %1</source>
        <translation>Eliminó la huella %1</translation>
    </message>
    <message>
        <source>Removed sample %1 of %2</source>
        <translation>Eliminó la muestra %1 de %2</translation>
    </message>
    <message>
        <source>Removed the query print, sample %1</source>
        <translation>Eliminó la impresión de consulta, muestra %1</translation>
    </message>
    <message>
        <source>Added sample %1, since removed</source>
        <translation>Añadió la muestra %1, ya eliminada</translation>
    </message>
    <message>
        <source>Added %1 as mark %2</source>
        <translation>Añadió %1 como huella %2</translation>
    </message>
    <message>
        <source>Kept %1 as a query print</source>
        <translation>Conservó %1 como impresión de consulta</translation>
    </message>
    <message>
        <source>Enrolled %1 for %2 (%3)</source>
        <translation>Registró %1 para %2 (%3)</translation>
    </message>
    <message>
        <source>subject no. %1</source>
        <translation>sujeto n.º %1</translation>
    </message>
    <message>
        <source>Search %1: %2; compared: %3</source>
        <translation>Búsqueda %1: %2; comparadas: %3</translation>
    </message>
    <message>
        <source>a print since removed</source>
        <translation>una impresión ya eliminada</translation>
    </message>
    <message>
        <source>Compression study %1; images: %2</source>
        <translation>Estudio de compresión %1; imágenes: %2</translation>
    </message>
    <message>
        <source>Measured error rates; samples of the case: %1; other files: %2</source>
        <translation>Midió tasas de error; muestras del caso: %1; otros archivos: %2</translation>
    </message>
    <message>
        <source>Created the case</source>
        <translation>Creó el caso</translation>
    </message>
    <message>
        <source>Brought the case to format %1</source>
        <translation>Actualizó el caso al formato %1</translation>
    </message>
    <message>
        <source>Set %1 to &quot;%2&quot;</source>
        <translation>Estableció %1 en «%2»</translation>
    </message>
    <message>
        <source>Started investigation %1</source>
        <translation>Inició la investigación %1</translation>
    </message>
    <message>
        <source>Generated samples %1 to %2</source>
        <translation>Generó las muestras %1 a %2</translation>
    </message>
    <message>
        <source>Changed the details of %1</source>
        <translation>Modificó los datos de %1</translation>
    </message>
    <message>
        <source>Changed the missing fingers of %1</source>
        <translation>Modificó los dedos faltantes de %1</translation>
    </message>
    <message>
        <source>Moved sample %1 from subject no. %2 to %3</source>
        <translation>Movió la muestra %1 del sujeto n.º %2 a %3</translation>
    </message>
    <message>
        <source>Merged %1 into %2</source>
        <translation>Unió %1 a %2</translation>
    </message>
    <message>
        <source>Accepted prints for %1 in spite of: %2</source>
        <translation>Aceptó impresiones para %1 a pesar de: %2</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>Exportó %1 a %2</translation>
    </message>
    <message>
        <source>a mark</source>
        <translation>una huella</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un archivo</translation>
    </message>
    <message>
        <source>Index built: %1</source>
        <translation>Índice creado: %1</translation>
    </message>
    <message>
        <source>Index removed: %1</source>
        <translation>Índice eliminado: %1</translation>
    </message>
    <message>
        <source>Kept dictionary %1</source>
        <translation>Guardó el diccionario %1</translation>
    </message>
    <message>
        <source>Templates rebuilt as version %2: %1</source>
        <translation>Plantillas regeneradas como versión %2: %1</translation>
    </message>
    <message>
        <source>Irises encoded as version %2: %1</source>
        <translation>Iris codificados como versión %2: %1</translation>
    </message>
    <message>
        <source>Placed the outline of the iris in %1 by hand</source>
        <translation>Colocó a mano el contorno del iris de %1</translation>
    </message>
    <message>
        <source>Went back to the automatic outline of the iris in %1</source>
        <translation>Volvió al contorno automático del iris de %1</translation>
    </message>
    <message>
        <source>a sample since removed</source>
        <translation>una muestra ya eliminada</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Eliminó %1</translation>
    </message>
    <message>
        <source>there is not enough memory for it</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>no card can be found on any of its pages</source>
        <translation>no se encuentra ninguna ficha en ninguna de sus páginas</translation>
    </message>
    <message>
        <source>it has no subject; give an ID</source>
        <translation>no tiene sujeto; indique un ID</translation>
    </message>
    <message>
        <source>this very scan is on file already, as subject &quot;%1&quot;; if that is wrong, move the card</source>
        <translation>este mismo escaneo ya está registrado, como sujeto «%1»; si es un error, mueva la ficha</translation>
    </message>
    <message>
        <source>Card %1, taken %2</source>
        <translation>Ficha %1, tomada el %2</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Ficha %1</translation>
    </message>
    <message>
        <source>a card is written as a PDF, whose name ends in .pdf</source>
        <translation>una ficha se guarda como PDF, con un nombre terminado en .pdf</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; has no image of a known finger</source>
        <translation>el sujeto «%1» no tiene ninguna imagen de un dedo conocido</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; has no card of that number</source>
        <translation>el sujeto «%1» no tiene ninguna ficha con ese número</translation>
    </message>
    <message>
        <source>at %1 ppi the page would be over %2 inches long; check its resolution</source>
        <translation>a %1 ppi, la página mediría más de %2 pulgadas; compruebe su resolución</translation>
    </message>
    <message>
        <source>by these boxes the card is not found again; draw each along its printed lines</source>
        <translation>con estos recuadros no se vuelve a localizar la ficha; dibuje cada uno sobre sus líneas impresas</translation>
    </message>
    <message>
        <source>the folder holds no files</source>
        <translation>la carpeta no contiene archivos</translation>
    </message>
    <message>
        <source>block %1 %2</source>
        <translation>la casilla %1 %2</translation>
    </message>
    <message>
        <source>Out of sequence: %1.</source>
        <translation>Fuera de secuencia: %1.</translation>
    </message>
    <message>
        <source>Either the rolled thumbs (1 and 6) or the plain ones (11 and 12) are in each other&apos;s blocks. Look at the card, and say which.</source>
        <translation>Los pulgares rodados (1 y 6) o los planos (11 y 12) están cada uno en la casilla del otro. Mire la ficha e indique cuáles.</translation>
    </message>
    <message>
        <source>Clear, and yet unlike the plain impressions, which may be another person&apos;s: %1.</source>
        <translation>Nítidas y, sin embargo, distintas de las impresiones planas, que pueden ser de otra persona: %1.</translation>
    </message>
    <message>
        <source>Too poor to verify against the plain impressions: %1.</source>
        <translation>Calidad insuficiente para verificarlas con las impresiones planas: %1.</translation>
    </message>
    <message>
        <source>Taken at %1 ppi as given, though the card&apos;s size says %2.</source>
        <translation>Se usan los %1 ppi indicados, aunque por el tamaño de la ficha serían %2.</translation>
    </message>
    <message>
        <source>Tagged %1 ppi, but the card&apos;s size says %2, and that is used.</source>
        <translation>La etiqueta indica %1 ppi, pero por el tamaño de la ficha son %2, y se usa este valor.</translation>
    </message>
    <message>
        <source>Scanned at %1 ppi, which is below the standard of 500.</source>
        <translation>Escaneada a %1 ppi, por debajo del estándar de 500.</translation>
    </message>
    <message>
        <source>Scanned in pure black and white, which loses detail; the standard is grey.</source>
        <translation>Escaneada en blanco y negro puro, lo que pierde detalle; la norma es escala de grises.</translation>
    </message>
    <message>
        <source>Only %1% of the lines of layout %2 were found; check the boxes.</source>
        <translation>Solo se encontró el %1% de las líneas del modelo %2; compruebe los recuadros.</translation>
    </message>
    <message>
        <source>Cut off by the edge of the scan: %1.</source>
        <translation>Casillas cortadas por el borde del escaneo: %1.</translation>
    </message>
    <message>
        <source>This person seems to be on file already, as &quot;%1&quot; (score %2).</source>
        <translation>Parece que esta persona ya está registrada, como «%1» (puntuación %2).</translation>
    </message>
    <message>
        <source>Empty, and to be coded XX (amputated) or UP (unable to print): %1.</source>
        <translation>Casillas vacías, que deben anotarse como XX (amputado) o UP (imposible de tomar): %1.</translation>
    </message>
    <message>
        <source>Poor quality, so a search may miss it: %1.</source>
        <translation>Calidad baja, por lo que una búsqueda puede no encontrarlas: %1.</translation>
    </message>
    <message>
        <source>These are not the prints that subject &quot;%1&quot; has on file; check the ID.</source>
        <translation>Estas no son las impresiones que tiene registradas el sujeto «%1»; compruebe el ID.</translation>
    </message>
    <message>
        <source>Another person&apos;s ID</source>
        <translation>ID de otra persona</translation>
    </message>
    <message>
        <source>Out of sequence</source>
        <translation>Fuera de secuencia</translation>
    </message>
    <message>
        <source>Already on file</source>
        <translation>Persona ya registrada</translation>
    </message>
    <message>
        <source>Empty block</source>
        <translation>Casilla vacía</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Cortada</translation>
    </message>
    <message>
        <source>Doubtful resolution</source>
        <translation>Resolución dudosa</translation>
    </message>
    <message>
        <source>Doubtful layout</source>
        <translation>Modelo dudoso</translation>
    </message>
    <message>
        <source>Under 500 ppi</source>
        <translation>Menos de 500 ppi</translation>
    </message>
    <message>
        <source>Partly verified</source>
        <translation>Verificada en parte</translation>
    </message>
    <message>
        <source>Poor quality</source>
        <translation>Calidad baja</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>En secuencia</translation>
    </message>
    <message>
        <source>Empty: %1</source>
        <translation>Vacía: %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Repeats the %1</source>
        <translation>Repite %1</translation>
    </message>
    <message>
        <source>Shows the %1</source>
        <translation>Corresponde a %1</translation>
    </message>
    <message>
        <source>Unlike its plain print</source>
        <translation>Distinta de su plana</translation>
    </message>
    <message>
        <source>Too poor to verify</source>
        <translation>Calidad insuficiente</translation>
    </message>
    <message>
        <source>there is no layout &quot;%1&quot;; give a layout&apos;s file, or one of: %2</source>
        <translation>no existe el modelo «%1»; indique el archivo de un modelo o uno de estos: %2</translation>
    </message>
    <message>
        <source>%1 comes with Whorl; give this layout another name</source>
        <translation>%1 viene con Whorl; dé otro nombre a este modelo</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; has prints of the same finger that are clearly different; check the ID and the position</source>
        <translation>el sujeto «%1» tiene impresiones del mismo dedo claramente distintas; compruebe el ID y la posición</translation>
    </message>
    <message>
        <source>the prints belong to &quot;%1&quot; already</source>
        <translation>las impresiones ya pertenecen a «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; must both be on file, both for elimination in one investigation, or both generated</source>
        <translation>«%1» y «%2» deben ser ambos sujetos registrados, ambos de descarte en una misma investigación o ambos generados</translation>
    </message>
    <message>
        <source>%1, or say that it is the same person (--same-person)</source>
        <translation>%1, o confirme que es la misma persona (--same-person)</translation>
    </message>
    <message>
        <source>sample %1 is not a subject&apos;s print</source>
        <translation>la muestra %1 no es una impresión de un sujeto</translation>
    </message>
    <message>
        <source>give the ID of the subject to move it to</source>
        <translation>indique el ID del sujeto al que se mueve</translation>
    </message>
    <message>
        <source>no card can be found on it; if it shows the front of one, that form needs a layout</source>
        <translation>no se encuentra ninguna ficha; si muestra el anverso de una, ese formulario necesita un modelo</translation>
    </message>
    <message>
        <source>the card was scanned at about %1 ppi, too coarse for ridges; scan it again at 500 or more</source>
        <translation>la ficha se escaneó a unos %1 ppi, insuficientes para las crestas; vuelva a escanearla a 500 o más</translation>
    </message>
    <message>
        <source>it shows more than one card; scan each on a page of its own</source>
        <translation>muestra más de una ficha; escanee cada una en su propia página</translation>
    </message>
    <message>
        <source>at %1 ppi its blocks are too large for prints; check the resolution</source>
        <translation>a %1 ppi, sus casillas son demasiado grandes para impresiones; compruebe la resolución</translation>
    </message>
    <message>
        <source>the card is blank: none of its blocks holds a print</source>
        <translation>la ficha está en blanco: ninguna de sus casillas contiene una impresión</translation>
    </message>
    <message>
        <source>this is a case, not a scan</source>
        <translation>es un caso, no un escaneo</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, página %2</translation>
    </message>
    <message>
        <source>the original %1 no longer has its SHA-256</source>
        <translation>el original %1 ya no coincide con su SHA-256</translation>
    </message>
    <message>
        <source>the template of sample %1 is damaged; `whorl-cli update` makes it again</source>
        <translation>la plantilla de la muestra %1 está dañada; `whorl-cli update` la vuelve a crear</translation>
    </message>
    <message>
        <source>an index is damaged; `whorl-cli update` makes it again</source>
        <translation>un índice está dañado; `whorl-cli update` lo vuelve a crear</translation>
    </message>
    <message>
        <source>a removal was stopped before it had rewritten the file, so fragments may remain; `whorl-cli update` finishes it</source>
        <translation>una eliminación se detuvo antes de reescribir el archivo, así que pueden quedar fragmentos; `whorl-cli update` la completa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hash of the audit chain, which has 64 digits from 0 to f</source>
        <translation>«%1» no es un hash de la cadena de auditoría, que tiene 64 dígitos de 0 a f</translation>
    </message>
    <message>
        <source>no audit entry has the recorded hash: this is another case, an earlier copy, or its history has been written anew</source>
        <translation>ninguna entrada de auditoría tiene el hash anotado: este es otro caso o una copia anterior, o su historial se ha reescrito</translation>
    </message>
    <message>
        <source>it shows an eye, which cannot be compared with a fingerprint</source>
        <translation>muestra un ojo, que no se puede comparar con una impresión dactilar</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>no se puede escribir (%1)</translation>
    </message>
    <message>
        <source>this is a case&apos;s name; choose another</source>
        <translation>es un nombre de caso; elija otro</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>%1: there is no such file, and no such dictionary in %2</source>
        <translation>%1: no existe ese archivo, ni ese diccionario en %2</translation>
    </message>
    <message>
        <source>%1: several dictionaries have the name &quot;%2&quot;; pick one by its id: %3</source>
        <translation>%1: varios diccionarios se llaman «%2»; elija uno por su id: %3</translation>
    </message>
    <message>
        <source>a patch must be 12, 16 or 20 pixels a side</source>
        <translation>un parche debe tener 12, 16 o 20 píxeles por lado</translation>
    </message>
    <message>
        <source>a dictionary must have from %1 to %2 atoms</source>
        <translation>un diccionario debe tener entre %1 y %2 átomos</translation>
    </message>
    <message>
        <source>the training set may take from 1 to %1 patches</source>
        <translation>el conjunto de entrenamiento admite entre 1 y %1 parches</translation>
    </message>
    <message>
        <source>K-SVD may take from 1 to %1 iterations</source>
        <translation>K-SVD admite entre 1 y %1 iteraciones</translation>
    </message>
    <message>
        <source>the dictionary needs a file or a case to go to</source>
        <translation>el diccionario necesita un archivo o un caso de destino</translation>
    </message>
    <message>
        <source>files depend on the dictionary being updated, so it stays; give the update another name</source>
        <translation>hay archivos que dependen del diccionario que se actualiza, así que este se conserva; dé otro nombre a la actualización</translation>
    </message>
    <message>
        <source>the picture needs a name of its own that ends in .png</source>
        <translation>la imagen necesita un nombre distinto, terminado en .png</translation>
    </message>
    <message>
        <source>Dictionary of %1</source>
        <translation>Diccionario del %1</translation>
    </message>
    <message>
        <source>there is nothing new to learn from: no image has ridges unlike those already known</source>
        <translation>no hay nada nuevo que aprender: ninguna imagen tiene crestas distintas de las ya conocidas</translation>
    </message>
    <message>
        <source>%1 different patches are too few for %2 atoms; give more prints, allow more patches (--patches), or ask for fewer atoms (--atoms)</source>
        <translation>%1 parches distintos no bastan para %2 átomos; aporte más impresiones, permita más parches (--patches) o pida menos átomos (--atoms)</translation>
    </message>
    <message>
        <source>%1 of the %2 images were already compressed with loss, so the atoms learn that codec&apos;s faults</source>
        <translation>%1 de las %2 imágenes ya estaban comprimidas con pérdida, así que los átomos aprenden los defectos de ese códec</translation>
    </message>
    <message>
        <source>%1 patches are few for %2 atoms, which will suit other prints less than these</source>
        <translation>%1 parches son pocos para %2 átomos, que se adaptarán peor a otras impresiones que a estas</translation>
    </message>
    <message>
        <source>there is no image to train on</source>
        <translation>no hay ninguna imagen con la que entrenar</translation>
    </message>
    <message>
        <source>%1: %2 atoms of %3 × %3</source>
        <translation>%1: %2 átomos de %3 × %3</translation>
    </message>
    <message>
        <source>%1, from %2 patches of %3 images</source>
        <translation>%1, a partir de %2 parches de %3 imágenes</translation>
    </message>
    <message>
        <source>%1, updated with %2 patches of %3 images</source>
        <translation>%1, actualizado con %2 parches de %3 imágenes</translation>
    </message>
    <message>
        <source>it holds no image of a print</source>
        <translation>no contiene la imagen de ninguna impresión</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Historial de %1</translation>
    </message>
    <message>
        <source>Entries listed</source>
        <translation>Entradas incluidas</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Only with the words</source>
        <translation>Solo con las palabras</translation>
    </message>
    <message>
        <source>Only from</source>
        <translation>Solo desde</translation>
    </message>
    <message>
        <source>Only up to</source>
        <translation>Solo hasta</translation>
    </message>
    <message>
        <source>Only by</source>
        <translation>Solo del operador</translation>
    </message>
    <message>
        <source>Only the action</source>
        <translation>Solo la acción</translation>
    </message>
    <message>
        <source>Only the subject</source>
        <translation>Solo el sujeto</translation>
    </message>
    <message>
        <source>Only the mark</source>
        <translation>Solo la huella</translation>
    </message>
    <message>
        <source>Only the investigation</source>
        <translation>Solo la investigación</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Fecha y hora (UTC)</translation>
    </message>
    <message>
        <source>Operator, account</source>
        <translation>Operador, cuenta</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Qué se hizo</translation>
    </message>
    <message>
        <source>Hash begins</source>
        <translation>Inicio del hash</translation>
    </message>
    <message>
        <source>the history is written as .csv or .pdf; give one of those endings</source>
        <translation>el historial se guarda como .csv o .pdf; use una de esas extensiones</translation>
    </message>
    <message>
        <source>%L1 entries are too many for a PDF, which takes %L2; filter them, or write CSV</source>
        <translation>%L1 entradas son demasiadas para un PDF, que admite %L2; fíltrelas o guárdelas como CSV</translation>
    </message>
    <message>
        <source>an evaluation takes up to %L1 files in all</source>
        <translation>una evaluación admite hasta %L1 archivos en total</translation>
    </message>
    <message>
        <source>it is enrolled in the case, and would be compared with itself; take it off the probes</source>
        <translation>está registrada en el caso y se compararía consigo misma; quítela de las consultas</translation>
    </message>
    <message>
        <source>Evaluation of %1</source>
        <translation>Evaluación de %1</translation>
    </message>
    <message>
        <source>Evaluation of %1 against %2</source>
        <translation>Evaluación de %1 frente a %2</translation>
    </message>
    <message>
        <source>Gallery: %L1. Probes: %L2.</source>
        <translation>Galería: %L1. Consultas: %L2.</translation>
    </message>
    <message>
        <source>Generated by Whorl, and not of people: %L1.</source>
        <translation>Generadas por Whorl, y no de personas: %L1.</translation>
    </message>
    <message>
        <source>Cross-validated over impressions: the searches of %1 folds are pooled.</source>
        <translation>Validación cruzada por impresiones: se reúnen las búsquedas de %1 particiones.</translation>
    </message>
    <message>
        <source>Among more than %1 prints, ranks come from a search to a list of %2, and unmated scores from subjects drawn evenly.</source>
        <translation>Con más de %1 impresiones, los puestos proceden de una búsqueda con una lista de %2, y las puntuaciones no homólogas, de una selección uniforme de sujetos.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Hashing (LSH)</source>
        <translation>Hashing (LSH)</translation>
    </message>
    <message>
        <source>Reference codes</source>
        <translation>Códigos de referencia</translation>
    </message>
    <message>
        <source>give up to %1 numbers of references, each from 1 to %2, as in 50,100</source>
        <translation>indique hasta %1 cantidades de referencias, cada una entre 1 y %2, por ejemplo 50,100</translation>
    </message>
    <message>
        <source>The case is read-only, so its history does not record this evaluation.</source>
        <translation>El caso es de solo lectura, por lo que su historial no recoge esta evaluación.</translation>
    </message>
    <message>
        <source>Among more than %L1 irises, only codes are measured.</source>
        <translation>Con más de %L1 iris, solo se miden los códigos.</translation>
    </message>
    <message>
        <source>no probe could be compared with its mate</source>
        <translation>no se pudo comparar ninguna consulta con su homóloga</translation>
    </message>
    <message>
        <source>Files that could not be used, whose searches count as misses: %L1.</source>
        <translation>Archivos que no se pudieron usar, cuyas búsquedas cuentan como fallos: %L1.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Impresiones</translation>
    </message>
    <message>
        <source>it is both a probe and in the gallery, and would be compared with itself; list it once, or cross-validate (--cross-validate)</source>
        <translation>figura como consulta y en la galería, y se compararía consigo mismo; inclúyalo una sola vez o use la validación cruzada (--cross-validate)</translation>
    </message>
    <message>
        <source>cross-validation needs its position, since subject %1 has several fingers or eyes</source>
        <translation>la validación cruzada necesita su posición, porque el sujeto %1 tiene varios dedos u ojos</translation>
    </message>
    <message>
        <source>marks are never enrolled, so they cannot be cross-validated</source>
        <translation>las huellas latentes nunca se registran en la galería, así que no admiten validación cruzada</translation>
    </message>
    <message>
        <source>no probe has a mate in the gallery: another impression with the same subject, and of the same finger or eye</source>
        <translation>ninguna consulta tiene homóloga en la galería: otra impresión del mismo sujeto y del mismo dedo u ojo</translation>
    </message>
    <message>
        <source>that subject has been removed already</source>
        <translation>ese sujeto ya se ha eliminado</translation>
    </message>
    <message>
        <source>the case is read-only, so its history does not record this file</source>
        <translation>el caso es de solo lectura, así que este archivo no consta en su historial</translation>
    </message>
    <message>
        <source>a mark since removed</source>
        <translation>una huella ya eliminada</translation>
    </message>
    <message>
        <source>Backed the case up to %1</source>
        <translation>Hizo una copia de seguridad del caso en %1</translation>
    </message>
    <message>
        <source>Exported %1 entries of the history to %2</source>
        <translation>Exportó entradas del historial (%1) a %2</translation>
    </message>
    <message>
        <source>Wrote the report of investigation no. %1 to %2</source>
        <translation>Guardó el informe de la investigación n.º %1 en %2</translation>
    </message>
    <message>
        <source>Wrote a chart of %1 to %2</source>
        <translation>Guardó una lámina de %1 en %2</translation>
    </message>
    <message>
        <source>Wrote a true-size print to %1</source>
        <translation>Guardó una reproducción a tamaño real en %1</translation>
    </message>
    <message>
        <source>Searched unsolved marks (%1) against new prints (%2)</source>
        <translation>Buscó huellas sin resolver (%1) entre impresiones nuevas (%2)</translation>
    </message>
    <message>
        <source>Searched unsolved marks (%1) against the others (%2)</source>
        <translation>Buscó huellas sin resolver (%1) entre las demás (%2)</translation>
    </message>
    <message>
        <source>Put hit %1, for %2, in the inbox</source>
        <translation>Puso en la bandeja la alerta %1, de %2</translation>
    </message>
    <message>
        <source>Dismissed hit %1, for %2</source>
        <translation>Desestimó la alerta %1, de %2</translation>
    </message>
    <message>
        <source>Brought back hit %1, for %2</source>
        <translation>Recuperó la alerta %1, de %2</translation>
    </message>
    <message>
        <source>no entry has the action &quot;%1&quot;; there are %2</source>
        <translation>ninguna entrada tiene la acción «%1»; las acciones son: %2</translation>
    </message>
    <message>
        <source>it has more than %L1 points</source>
        <translation>tiene más de %L1 puntos</translation>
    </message>
    <message>
        <source>it has points outside the image</source>
        <translation>tiene puntos fuera de la imagen</translation>
    </message>
    <message>
        <source>The markup came in %1.</source>
        <translation>El marcado llegó en %1.</translation>
    </message>
    <message>
        <source>Its examiner: %1.</source>
        <translation>Su perito: %1.</translation>
    </message>
    <message>
        <source>Their assessment: %1.</source>
        <translation>Su valoración: %1.</translation>
    </message>
    <message>
        <source>mark %1 has no scale, which the receiver needs; set that first</source>
        <translation>la huella %1 no tiene escala, y el receptor la necesita; fíjela primero</translation>
    </message>
    <message>
        <source>its minutiae are not taken as the markup of %1; they can be added as a mark of their own (--part %2)</source>
        <translation>sus minucias no se toman como el marcado de %1; se pueden añadir como una huella aparte (--part %2)</translation>
    </message>
    <message>
        <source>its markup is left out: %1</source>
        <translation>se omite su marcado: %1</translation>
    </message>
    <message>
        <source>the file name of sample %1</source>
        <translation>el nombre de archivo de la muestra %1</translation>
    </message>
    <message>
        <source>the records of mark %1</source>
        <translation>los registros de la huella %1</translation>
    </message>
    <message>
        <source>the particulars or exhibits of investigation %1</source>
        <translation>los datos o los indicios de la investigación %1</translation>
    </message>
    <message>
        <source>these backups may still hold what was removed: %1</source>
        <translation>estas copias de seguridad pueden contener aún lo eliminado: %1</translation>
    </message>
    <message>
        <source>the files of these lab dictionaries hold patches of the prints that they were trained on, which may include what was removed: %1</source>
        <translation>los archivos de estos diccionarios del laboratorio contienen parches de las impresiones con que se entrenaron, que pueden incluir lo eliminado: %1</translation>
    </message>
    <message>
        <source>these exports and documents may still hold what was removed: %1</source>
        <translation>estas exportaciones y documentos pueden contener aún lo eliminado: %1</translation>
    </message>
    <message>
        <source>%1 (sample %2)</source>
        <translation>%1 (muestra %2)</translation>
    </message>
    <message>
        <source>these searched prints found this person, and stay in the case; remove any that is theirs (--sample): %1</source>
        <translation>las búsquedas con estas impresiones dieron con esta persona, y las impresiones siguen en el caso; elimine las que sean de ella (--sample): %1</translation>
    </message>
    <message>
        <source>this person&apos;s ID or name stands in what others typed, which stays as it is: %1</source>
        <translation>el ID o el nombre de esta persona aparece en textos escritos por otros, que no se modifican: %1</translation>
    </message>
    <message>
        <source>that makes %1 ppi, and a mark has from %2 to %3; check the length and its unit</source>
        <translation>eso da %1 ppi, y una huella tiene entre %2 y %3; compruebe la longitud y su unidad</translation>
    </message>
    <message>
        <source>its analysis has been changed elsewhere meanwhile; make this change again</source>
        <translation>su análisis se ha modificado entretanto en otro lugar; repita este cambio</translation>
    </message>
    <message>
        <source>its analysis is frozen; to change that, analyse it again (--again)</source>
        <translation>su análisis está bloqueado; para cambiar eso, analícela de nuevo (--again)</translation>
    </message>
    <message>
        <source>it is minutiae alone, with no image to scale or enhance</source>
        <translation>solo consta de minucias, sin imagen que escalar ni realzar</translation>
    </message>
    <message>
        <source>decide its value before freezing its analysis (--value)</source>
        <translation>decida su valor antes de bloquear su análisis (--value)</translation>
    </message>
    <message>
        <source>its analysis must be frozen before any known print is shown</source>
        <translation>su análisis debe estar bloqueado antes de mostrar cualquier impresión indubitada</translation>
    </message>
    <message>
        <source>its analysis found it unfit for comparison</source>
        <translation>según su análisis, no es apta para el cotejo</translation>
    </message>
    <message>
        <source>a crop must lie within its image of %1 × %2 pixels, and be at least %3 each way</source>
        <translation>un recorte debe quedar dentro de su imagen, de %1 × %2 píxeles, y medir al menos %3 por lado</translation>
    </message>
    <message>
        <source>a mark is never compressed with loss; end the name in .png or .tif</source>
        <translation>una huella nunca se comprime con pérdida; use un nombre terminado en .png o .tif</translation>
    </message>
    <message>
        <source>it came as minutiae, without an image</source>
        <translation>llegó como minucias, sin imagen</translation>
    </message>
    <message>
        <source>that is no known person&apos;s print; they may have been removed</source>
        <translation>esa impresión no es de ninguna persona conocida; puede que la persona se haya eliminado del caso</translation>
    </message>
    <message>
        <source>this case concludes in three steps, without &quot;%1&quot;</source>
        <translation>en este caso se concluye con tres niveles, sin «%1»</translation>
    </message>
    <message>
        <source>a conclusion needs a reason (--reason)</source>
        <translation>una conclusión necesita un motivo (--reason)</translation>
    </message>
    <message>
        <source>say whether the mark or the known prints fell short (--short)</source>
        <translation>indique si lo insuficiente fue la huella o las impresiones indubitadas (--short)</translation>
    </message>
    <message>
        <source>say which impression it rests on (--print)</source>
        <translation>indique en qué impresión se basa (--print)</translation>
    </message>
    <message>
        <source>sample %1 is not a print of %2</source>
        <translation>la muestra %1 no es una impresión de %2</translation>
    </message>
    <message>
        <source>no impression of %1 has been compared with it (--seen)</source>
        <translation>no se ha cotejado con ninguna impresión de %1 (--seen)</translation>
    </message>
    <message>
        <source>its analysis found it of value for exclusion only</source>
        <translation>según su análisis, solo tiene valor para exclusión</translation>
    </message>
    <message>
        <source>the verifier cannot be the examiner who concluded</source>
        <translation>el verificador no puede ser el perito que emitió la conclusión</translation>
    </message>
    <message>
        <source>there is no conclusion on %1 to verify</source>
        <translation>no hay ninguna conclusión sobre %1 que verificar</translation>
    </message>
    <message>
        <source>it has no standing conclusion %1</source>
        <translation>no tiene ninguna conclusión vigente con el número %1</translation>
    </message>
    <message>
        <source>only the examiner who concluded can ask for blind verification, or change the request</source>
        <translation>solo el perito que emitió la conclusión puede solicitar la verificación ciega o cambiar la solicitud</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>escala</translation>
    </message>
    <message>
        <source>crop</source>
        <translation>recorte</translation>
    </message>
    <message>
        <source>enhancement</source>
        <translation>realce</translation>
    </message>
    <message>
        <source>markup</source>
        <translation>marcado</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>started</source>
        <translation>iniciado</translation>
    </message>
    <message>
        <source>each decision needs words of its own, and &quot;%1&quot; are not</source>
        <translation>cada decisión necesita un texto propio, y «%1» no lo es</translation>
    </message>
    <message>
        <source>Identification</source>
        <translation>Identificación</translation>
    </message>
    <message>
        <source>Support for same source</source>
        <translation>Apoyo al mismo origen</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>No concluyente</translation>
    </message>
    <message>
        <source>Support for different source</source>
        <translation>Apoyo a distinto origen</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Exclusión</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Sin valorar</translation>
    </message>
    <message>
        <source>Of value</source>
        <translation>Con valor</translation>
    </message>
    <message>
        <source>Exclusion only</source>
        <translation>Solo para exclusión</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>Not a print</source>
        <translation>No es una huella</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Sospechoso</translation>
    </message>
    <message>
        <source>Lawful access</source>
        <translation>Acceso legítimo</translation>
    </message>
    <message>
        <source>%1, elimination only</source>
        <translation>%1, solo para descarte</translation>
    </message>
    <message>
        <source>Automatic features</source>
        <translation>Características automáticas</translation>
    </message>
    <message>
        <source>Examiner&apos;s features</source>
        <translation>Características del perito</translation>
    </message>
    <message>
        <source>Examiner&apos;s and automatic</source>
        <translation>Del perito y automáticas</translation>
    </message>
    <message>
        <source>The mark fell short</source>
        <translation>La huella fue insuficiente</translation>
    </message>
    <message>
        <source>The known prints fell short</source>
        <translation>Las impresiones indubitadas fueron insuficientes</translation>
    </message>
    <message>
        <source>A print that it rests on has since been moved</source>
        <translation>Una impresión en la que se basa se movió después a otro sujeto</translation>
    </message>
    <message>
        <source>A print that it rests on has since been removed</source>
        <translation>Una impresión en la que se basa se eliminó posteriormente</translation>
    </message>
    <message>
        <source>The person has since been removed</source>
        <translation>La persona se eliminó del caso posteriormente</translation>
    </message>
    <message>
        <source>No scale</source>
        <translation>Sin escala</translation>
    </message>
    <message>
        <source>%1 ppi, from %2 mm on a ruler</source>
        <translation>%1 ppi, según %2 mm de un testigo métrico</translation>
    </message>
    <message>
        <source>%1 ppi, as typed</source>
        <translation>%1 ppi, indicados manualmente</translation>
    </message>
    <message>
        <source>%1 ppi, as imported</source>
        <translation>%1 ppi, según lo importado</translation>
    </message>
    <message>
        <source>%1 (blind)</source>
        <translation>%1 (a ciegas)</translation>
    </message>
    <message>
        <source>Verified by %1</source>
        <translation>Verificada por %1</translation>
    </message>
    <message>
        <source>%1 disagrees: %2</source>
        <translation>%1 discrepa: %2</translation>
    </message>
    <message>
        <source>Awaits blind verification</source>
        <translation>Pendiente de verificación ciega</translation>
    </message>
    <message>
        <source>Awaits verification</source>
        <translation>Pendiente de verificación</translation>
    </message>
    <message>
        <source>Changed the particulars of investigation no. %1</source>
        <translation>Modificó los datos de la investigación n.º %1</translation>
    </message>
    <message>
        <source>Recorded exhibit no. %1</source>
        <translation>Anotó el indicio n.º %1</translation>
    </message>
    <message>
        <source>Removed exhibit no. %1</source>
        <translation>Eliminó el indicio n.º %1</translation>
    </message>
    <message>
        <source>Changed the particulars of %1</source>
        <translation>Modificó los datos de %1</translation>
    </message>
    <message>
        <source>Named %1 in investigation no. %2</source>
        <translation>Designó a %1 en la investigación n.º %2</translation>
    </message>
    <message>
        <source>No longer named %1 in investigation no. %2</source>
        <translation>Retiró la designación de %1 en la investigación n.º %2</translation>
    </message>
    <message>
        <source>Analysis %1 of %2: %3</source>
        <translation>Análisis %1 de %2: %3</translation>
    </message>
    <message>
        <source>Compared %1 with a known print</source>
        <translation>Cotejó %1 con una impresión indubitada</translation>
    </message>
    <message>
        <source>Recorded conclusion %1 on %2</source>
        <translation>Emitió la conclusión %1 sobre %2</translation>
    </message>
    <message>
        <source>Withdrew the request to verify conclusion %1 on %2</source>
        <translation>Retiró la solicitud de verificación de la conclusión %1 sobre %2</translation>
    </message>
    <message>
        <source>Asked for verification of conclusion %1 on %2</source>
        <translation>Solicitó la verificación de la conclusión %1 sobre %2</translation>
    </message>
    <message>
        <source>Recorded a second examination of conclusion %1 on %2</source>
        <translation>Hizo constar un segundo examen de la conclusión %1 sobre %2</translation>
    </message>
    <message>
        <source>Search %1 used analysis %2 of %3</source>
        <translation>La búsqueda %1 usó el análisis %2 de %3</translation>
    </message>
    <message>
        <source>the investigation has no such exhibit; it may have been removed</source>
        <translation>la investigación no tiene ese indicio; puede que se haya eliminado</translation>
    </message>
    <message>
        <source>an exhibit needs a reference</source>
        <translation>un indicio necesita una referencia</translation>
    </message>
    <message>
        <source>the investigation has an exhibit &quot;%1&quot; already</source>
        <translation>la investigación ya tiene un indicio «%1»</translation>
    </message>
    <message>
        <source>mark %1 is on that exhibit; give it another first</source>
        <translation>la huella %1 está en ese indicio; asígnele otro primero</translation>
    </message>
    <message>
        <source>its particulars cannot be changed during blind verification</source>
        <translation>sus datos no se pueden modificar durante la verificación ciega</translation>
    </message>
    <message>
        <source>%1 is for elimination in this investigation alone, and stays named until removed from the case</source>
        <translation>%1 es de descarte solo en esta investigación, y conserva su designación hasta que se elimine del caso</translation>
    </message>
    <message>
        <source>%1 is for elimination in another investigation, and is compared only there</source>
        <translation>%1 es de descarte en otra investigación, y solo se coteja en ella</translation>
    </message>
    <message>
        <source>it has no scale, so it cannot be searched; set that from the ruler, or give its resolution</source>
        <translation>no tiene escala, así que no se puede buscar; fíjela con el testigo métrico o indique su resolución</translation>
    </message>
    <message>
        <source>palms and joints are compared by eye, and not searched yet</source>
        <translation>las palmas y las falanges se cotejan visualmente; todavía no se buscan</translation>
    </message>
    <message>
        <source>it is %1 mm long, which is too large to search; crop it to the mark</source>
        <translation>mide %1 mm de largo, demasiado para buscarla; recorte la imagen para dejar solo la huella</translation>
    </message>
    <message>
        <source>a search needs %1 minutiae, and there are %2; mark more</source>
        <translation>una búsqueda necesita %1 minucias, y hay %2; marque más</translation>
    </message>
    <message>
        <source>an iris is not a mark</source>
        <translation>un iris no es una huella</translation>
    </message>
    <message>
        <source>its ridge spacing contradicts its tag of %1 ppi, so it has no scale yet</source>
        <translation>la separación entre crestas contradice su etiqueta de %1 ppi, así que aún no tiene escala</translation>
    </message>
    <message>
        <source>the investigation has it already, as %1, which stays as it is</source>
        <translation>la investigación ya la tiene, como %1, que queda como está</translation>
    </message>
    <message>
        <source>it has been worked on since it was cut, so it stays</source>
        <translation>se ha trabajado en ella desde que se recortó, por lo que se conserva</translation>
    </message>
    <message>
        <source>only a mark can be searched by markup, or within an angle</source>
        <translation>solo una huella se puede buscar por su marcado o con un límite de ángulo</translation>
    </message>
    <message>
        <source>Ridge filter: may invent detail</source>
        <translation>Filtro de crestas: puede inventar detalles</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Realzada</translation>
    </message>
    <message>
        <source>its searches are withheld until its blind verification</source>
        <translation>sus búsquedas quedan ocultas hasta su verificación ciega</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Pares: %1</translation>
    </message>
    <message>
        <source>%1 of %2 impressions seen</source>
        <translation>Impresiones vistas: %1 de %2</translation>
    </message>
    <message>
        <source>Search %1: %2</source>
        <translation>Búsqueda %1: %2</translation>
    </message>
    <message>
        <source>Within %1° of upright</source>
        <translation>Hasta %1° de la vertical</translation>
    </message>
    <message>
        <source>Not analysed yet.</source>
        <translation>Aún sin analizar.</translation>
    </message>
    <message>
        <source>Verifier&apos;s analysis %1, by %2</source>
        <translation>Análisis %1 del verificador, por %2</translation>
    </message>
    <message>
        <source>Analysis %1, by %2</source>
        <translation>Análisis %1, por %2</translation>
    </message>
    <message>
        <source>Not frozen</source>
        <translation>Sin bloquear</translation>
    </message>
    <message>
        <source>Frozen %1</source>
        <translation>Bloqueado el %1</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(eliminado)</translation>
    </message>
    <message>
        <source>%1: %2, by %3</source>
        <translation>%1: %2, por %3</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Sustituida</translation>
    </message>
    <message>
        <source>To verify blind against %1. The first examination is withheld until you decide.</source>
        <translation>Por verificar a ciegas frente a %1. El primer examen queda oculto hasta que usted decida.</translation>
    </message>
    <message>
        <source>Minutiae marked: %1</source>
        <translation>Minucias marcadas: %1</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (desactivado)</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>Colour channel</source>
        <translation>Canal de color</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>gamma</translation>
    </message>
    <message>
        <source>Local contrast</source>
        <translation>Contraste local</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>radio</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>intensidad</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>sentido horario</translation>
    </message>
    <message>
        <source>Fourier notch</source>
        <translation>Filtro de Fourier</translation>
    </message>
    <message>
        <source>sensitivity</source>
        <translation>sensibilidad</translation>
    </message>
    <message>
        <source>Ridge filter</source>
        <translation>Filtro de crestas</translation>
    </message>
    <message>
        <source>%1 is one of: %2</source>
        <translation>%1 es uno de estos: %2</translation>
    </message>
    <message>
        <source>%1: %2 is a number from %3 to %4</source>
        <translation>%1: %2 es un número entre %3 y %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no step; the steps are: %2</source>
        <translation>«%1» no es un paso; los pasos son: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too many values</source>
        <translation>«%1» tiene demasiados valores</translation>
    </message>
    <message>
        <source>levels: black must be below white</source>
        <translation>levels: el negro debe ser menor que el blanco</translation>
    </message>
    <message>
        <source>Generated: the points are those that the generator put there.</source>
        <translation>Generada: los puntos son los que puso el generador.</translation>
    </message>
    <message>
        <source>A worked example: the generator made both from this finger.</source>
        <translation>Ejemplo resuelto: el generador creó ambas a partir de este dedo.</translation>
    </message>
    <message>
        <source>A worked example: the generator made the mark from another person&apos;s finger.</source>
        <translation>Ejemplo resuelto: el generador creó la huella a partir del dedo de otra persona.</translation>
    </message>
    <message>
        <source>Demo examiner</source>
        <translation>Perito de demostración</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>Whorl&apos;s generator</source>
        <translation>Generador de Whorl</translation>
    </message>
    <message>
        <source>Every print, mark and conclusion here is generated.</source>
        <translation>Aquí todas las impresiones, huellas y conclusiones son generadas.</translation>
    </message>
    <message>
        <source>A generated window frame</source>
        <translation>Un marco de ventana generado</translation>
    </message>
    <message>
        <source>Demo verifier</source>
        <translation>Verificador de demostración</translation>
    </message>
    <message>
        <source>an iris has no minutiae; its outline is written as .json or .png</source>
        <translation>un iris no tiene minucias; su contorno se guarda como .json o .png</translation>
    </message>
    <message>
        <source>features are written as .json, .iso, .ansi, .xyt or .png</source>
        <translation>las características se guardan como .json, .iso, .ansi, .xyt o .png</translation>
    </message>
    <message>
        <source>the name must end in .pdf, in .csv for a table or plot, or in .svg for a plot</source>
        <translation>el nombre debe terminar en .pdf, en .csv para una tabla o una gráfica, o en .svg para una gráfica</translation>
    </message>
    <message>
        <source>this is not a folder that can be written to</source>
        <translation>no es una carpeta en la que se pueda escribir</translation>
    </message>
    <message>
        <source>Whorl %1 · %2 · page %3</source>
        <translation>Whorl %1 · %2 · página %3</translation>
    </message>
    <message>
        <source>Mark %1 of investigation %2</source>
        <translation>Huella %1 de la investigación %2</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Examinada</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Desestimada</translation>
    </message>
    <message>
        <source>an unsolved mark was not searched: %1</source>
        <translation>no se buscó una huella sin resolver: %1</translation>
    </message>
    <message>
        <source>no index</source>
        <translation>sin índice</translation>
    </message>
    <message>
        <source>the default index</source>
        <translation>índice predeterminado</translation>
    </message>
    <message>
        <source>hashing</source>
        <translation>hashing</translation>
    </message>
    <message>
        <source>reference codes</source>
        <translation>códigos de referencia</translation>
    </message>
    <message>
        <source>Penetration %1%, with %2</source>
        <translation>Penetración del %1% (%2)</translation>
    </message>
    <message>
        <source>%1 within distance %2</source>
        <translation>%1 hasta la distancia %2</translation>
    </message>
    <message>
        <source>Retrieved because %1 of its %2 indexed minutiae are like the query&apos;s, and %3 of those agree on a turn and shift.</source>
        <translation>Recuperada porque %1 de sus %2 minucias indexadas se parecen a las de la consulta, y %3 de ellas coinciden en giro y desplazamiento.</translation>
    </message>
    <message>
        <source>Retrieved because only %1 of its %2 symbols differ from the query&apos;s. The query&apos;s code is above, the candidate&apos;s below.</source>
        <translation>Recuperada porque solo %1 de sus %2 símbolos difieren de los de la consulta. Arriba está el código de la consulta; abajo, el del candidato.</translation>
    </message>
    <message>
        <source>Retrieved because %1 of the query&apos;s minutiae found a near one in their buckets. Each bar is a table&apos;s buckets hit.</source>
        <translation>Recuperada porque %1 minucias de la consulta hallaron una cercana en sus cubetas. Cada barra son las cubetas alcanzadas de una tabla.</translation>
    </message>
    <message>
        <source>The default index</source>
        <translation>El índice predeterminado</translation>
    </message>
    <message>
        <source>Hashing: %1 tables, %2 hashes a key, width %L3</source>
        <translation>Hashing: %1 tablas, %2 hashes por clave, ancho %L3</translation>
    </message>
    <message>
        <source>Hashing: %1 tables, %2 hashes a key, width %L3, unwhitened</source>
        <translation>Hashing: %1 tablas, %2 hashes por clave, ancho %L3, sin blanqueo</translation>
    </message>
    <message>
        <source>Reference codes: %1 references from the convex hull, base %2</source>
        <translation>Códigos de referencia: %1 referencias de la envolvente convexa, base %2</translation>
    </message>
    <message>
        <source>Reference codes: %1 references by variance, base %2</source>
        <translation>Códigos de referencia: %1 referencias por varianza, base %2</translation>
    </message>
    <message>
        <source>%1, within distance %2</source>
        <translation>%1, hasta la distancia %2</translation>
    </message>
    <message>
        <source>Prints: %L1, in %2</source>
        <translation>Impresiones: %L1, en %2</translation>
    </message>
    <message>
        <source>Hamming bound: %L1 codes</source>
        <translation>Cota de Hamming: %L1 códigos</translation>
    </message>
    <message>
        <source>Buckets in use: %L1. Minutiae in one: %L2 at the median, %L3 at 90%, %L4 at 99%, and at most %L5</source>
        <translation>Cubetas en uso: %L1. Minucias por cubeta: %L2 en la mediana, %L3 en el percentil 90, %L4 en el 99 y %L5 como máximo</translation>
    </message>
    <message>
        <source>already enrolled for this subject as &quot;%1&quot;; to change that, remove sample %2 first</source>
        <translation>ya se registró para este sujeto como «%1»; para cambiarlo, elimine primero la muestra %2</translation>
    </message>
    <message>
        <source>already enrolled for this subject at %1 ppi; to change that, remove sample %2 first</source>
        <translation>ya se registró para este sujeto a %1 ppi; para cambiarlo, elimine primero la muestra %2</translation>
    </message>
    <message>
        <source>its details differ from the subject&apos;s in %1, and were not taken; check that it is the same person</source>
        <translation>sus datos difieren de los del sujeto en %1, y no se incorporaron; compruebe que es la misma persona</translation>
    </message>
    <message>
        <source>other prints given for subject &quot;%1&quot; are clearly not theirs; check the ID</source>
        <translation>otras impresiones aportadas para el sujeto «%1» claramente no son de esa persona; compruebe el ID</translation>
    </message>
    <message>
        <source>held: %1, or say that it is the same person (--same-person)</source>
        <translation>retenido: %1, o confirme que es la misma persona (--same-person)</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; is on file, and cannot take elimination prints; use another ID</source>
        <translation>el sujeto «%1» está registrado y no admite impresiones de descarte; use otro ID</translation>
    </message>
    <message>
        <source>subject &quot;%1&quot; is for elimination only; enrol the print as that, in their investigation, or use another ID</source>
        <translation>el sujeto «%1» es solo para descarte; registre la impresión como tal, en su investigación, o use otro ID</translation>
    </message>
    <message>
        <source>another print in it belongs to subject &quot;%1&quot;, and a stored file never holds two people; split the file</source>
        <translation>otra de sus impresiones pertenece al sujeto «%1», y un archivo guardado nunca contiene a dos personas; divida el archivo</translation>
    </message>
    <message>
        <source>the same file is enrolled as subject &quot;%1&quot; too</source>
        <translation>el mismo archivo está registrado también como sujeto «%1»</translation>
    </message>
    <message>
        <source>a minutiae record has no image to draw on; write it as .json instead</source>
        <translation>un registro de minucias no tiene imagen sobre la que dibujar; guárdelo como .json</translation>
    </message>
    <message>
        <source>stored, but not searched: palms and joints are not searched yet</source>
        <translation>se guarda, pero no se busca: las palmas y las falanges todavía no se buscan</translation>
    </message>
    <message>
        <source>only %1 minutiae were found, so a search may miss its mate</source>
        <translation>solo se encontraron %1 minucias, así que una búsqueda puede no dar con su homóloga</translation>
    </message>
    <message>
        <source>poor quality (%1 of 100), so a search may miss its mate</source>
        <translation>calidad baja (%1 de 100), así que una búsqueda puede no dar con su homóloga</translation>
    </message>
    <message>
        <source>this is a crime-scene mark, not a person&apos;s known print; search it instead</source>
        <translation>es una huella latente, no la impresión indubitada de una persona; búsquela en lugar de registrarla</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>se omite: %1</translation>
    </message>
    <message>
        <source>taken as &quot;%1&quot;, though the file says &quot;%2&quot;</source>
        <translation>se toma como «%1», aunque el archivo indica «%2»</translation>
    </message>
    <message>
        <source>field %1 is not UTF-8 text; correct it in the subject&apos;s details</source>
        <translation>el campo %1 no es texto UTF-8; corríjalo en los datos del sujeto</translation>
    </message>
    <message>
        <source>removed meanwhile; enrol it again</source>
        <translation>se eliminó mientras tanto; repita el registro</translation>
    </message>
    <message>
        <source>this ANSI/NIST file holds no print, iris or minutiae</source>
        <translation>este archivo ANSI/NIST no contiene impresiones, iris ni minucias</translation>
    </message>
    <message>
        <source>it has no print as page or record %1</source>
        <translation>no tiene ninguna impresión en la página o el registro %1</translation>
    </message>
    <message>
        <source>it holds several irises, and an outline is for one; pick it by its page or record (--part)</source>
        <translation>contiene varios iris, y un contorno es para uno solo; elíjalo por su página o registro (--part)</translation>
    </message>
    <message>
        <source>none of its prints has the position &quot;%1&quot;</source>
        <translation>ninguna de sus impresiones tiene la posición «%1»</translation>
    </message>
    <message>
        <source>%1, record %2</source>
        <translation>%1, registro %2</translation>
    </message>
    <message>
        <source>%1, view %2</source>
        <translation>%1, vista %2</translation>
    </message>
    <message>
        <source>this is the case itself, not a print</source>
        <translation>es el propio caso, no una impresión</translation>
    </message>
    <message>
        <source>no ridges can be found in it: the image is blank, or not of a print</source>
        <translation>no se encuentran crestas: la imagen está en blanco o no es de una impresión</translation>
    </message>
    <message>
        <source>it has no resolution, and no ridges to suggest one; if it is a print, give its resolution (--ppi)</source>
        <translation>no indica su resolución ni tiene crestas que la sugieran; si es una impresión, indique su resolución (--ppi)</translation>
    </message>
    <message>
        <source>it has no resolution; its ridge spacing suggests about %1 ppi, so find out the true one and give that (--ppi)</source>
        <translation>no indica su resolución; la separación entre crestas sugiere unos %1 ppi, así que averigüe la verdadera e indíquela (--ppi)</translation>
    </message>
    <message>
        <source>at %1 ppi it is %2 inches long, and a print may be up to %3; crop it, or give its true resolution (--ppi)</source>
        <translation>a %1 ppi mide %2 pulgadas de largo, y una impresión puede medir hasta %3; recorte la imagen o indique su verdadera resolución (--ppi)</translation>
    </message>
    <message>
        <source>it is tagged %1 ppi, but its ridge spacing suggests about %2; give its true resolution (--ppi), even if that is the tag&apos;s</source>
        <translation>su etiqueta indica %1 ppi, pero la separación entre crestas sugiere unos %2; indique su verdadera resolución (--ppi), aunque sea la de la etiqueta</translation>
    </message>
    <message>
        <source>searched by the minutiae that Whorl finds in its image; to search by its markup instead, pick record %1 (--part %1)</source>
        <translation>se buscó con las minucias que Whorl encuentra en su imagen; para buscar con su marcado, elija el registro %1 (--part %1)</translation>
    </message>
    <message>
        <source>it is an elimination print, which is never searched against the subjects on file</source>
        <translation>es una impresión de descarte, que nunca se busca entre los sujetos registrados</translation>
    </message>
    <message>
        <source>palms and joints are not searched yet</source>
        <translation>las palmas y las falanges todavía no se buscan</translation>
    </message>
    <message>
        <source>%1; if it may be of a finger, search it as that (--position)</source>
        <translation>%1; si puede ser de un dedo, búsquela como tal (--position)</translation>
    </message>
    <message>
        <source>its %1 prints are searched together, as one person&apos;s; if they may not be, pick each by its page or record (--part)</source>
        <translation>sus %1 impresiones se buscan juntas, como de una misma persona; si pueden no serlo, elija cada una por su página o registro (--part)</translation>
    </message>
    <message>
        <source>a query&apos;s file changed during the search; search again</source>
        <translation>el archivo de una consulta cambió durante la búsqueda; busque de nuevo</translation>
    </message>
    <message>
        <source>sample %1 (%2) cannot be brought up to date, and is left out of searches: %3</source>
        <translation>la muestra %1 (%2) no se puede actualizar y queda fuera de las búsquedas: %3</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusión</translation>
    </message>
    <message>
        <source>Reference codes chose each trait&apos;s subset; for index codes, all traits&apos; together.</source>
        <translation>Los códigos de referencia eligieron el subconjunto de cada rasgo; con los códigos de índice, el de todos los rasgos a la vez.</translation>
    </message>
    <message>
        <source>Fused: %1</source>
        <translation>Fusión: %1</translation>
    </message>
    <message>
        <source>query &quot;%1&quot; has samples of two subjects; give each person a query value of their own</source>
        <translation>la consulta «%1» tiene muestras de dos sujetos; dé a cada persona su propio valor de query</translation>
    </message>
    <message>
        <source>Fingers alone</source>
        <translation>Solo dedos</translation>
    </message>
    <message>
        <source>Irises alone</source>
        <translation>Solo iris</translation>
    </message>
    <message>
        <source>Iris indexes: hit rate by K</source>
        <translation>Índices de iris: tasa de aciertos según K</translation>
    </message>
    <message>
        <source>Grey images have no colour to index.</source>
        <translation>Las imágenes en grises no tienen color que indexar.</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Irises retrieved (K)</source>
        <translation>Iris recuperados (K)</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>Tasa de aciertos</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Irises</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>The subset is the nearest in colour.</source>
        <translation>El subconjunto lo forman los más próximos en color.</translation>
    </message>
    <message>
        <source>Grey images have no colour, so reference codes chose the subset.</source>
        <translation>Las imágenes en grises no tienen color, así que el subconjunto se eligió con códigos de referencia.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The share of answers that are right. A search answers with its first candidate, if chance reaches that score in under one search in ten.</source>
        <translation>Proporción de respuestas correctas. Una búsqueda responde con su primer candidato si esa puntuación se alcanza por azar en menos de una de cada diez búsquedas.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>The share of mates that are given as the answer.</source>
        <translation>Proporción de homólogas que se dan como respuesta.</translation>
    </message>
    <message>
        <source>F-measure</source>
        <translation>Medida F</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>Media armónica de la precisión y la exhaustividad.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>The share of mates that come first, whatever their score.</source>
        <translation>Proporción de homólogas que quedan en primer puesto, sea cual sea su puntuación.</translation>
    </message>
    <message>
        <source>Subset size (share of the gallery)</source>
        <translation>Tamaño del subconjunto (proporción de la galería)</translation>
    </message>
    <message>
        <source>%1, by subset size</source>
        <translation>%1, según el tamaño del subconjunto</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On file</source>
        <translation>Registrados</translation>
    </message>
    <message>
        <source>Nearest %L1</source>
        <translation>Los %L1 más próximos</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Iris colours</source>
        <translation>Colores de iris</translation>
    </message>
    <message>
        <source>Cb (towards blue)</source>
        <translation>Cb (hacia el azul)</translation>
    </message>
    <message>
        <source>Cr (towards red)</source>
        <translation>Cr (hacia el rojo)</translation>
    </message>
    <message>
        <source>No iris on file has a colour.</source>
        <translation>Ningún iris registrado tiene color.</translation>
    </message>
    <message>
        <source>A grey or near-infrared query has no colour.</source>
        <translation>Una consulta en grises o en infrarrojo cercano no tiene color.</translation>
    </message>
    <message>
        <source>About %L1 of %L2 are drawn.</source>
        <translation>Se dibujan unos %L1 de %L2.</translation>
    </message>
    <message>
        <source>the pupil must lie well within the iris&apos;s outer circle</source>
        <translation>la pupila debe quedar claramente dentro del círculo exterior del iris</translation>
    </message>
    <message>
        <source>no open eye can be found in it: the eye is closed, too small or too blurred, or it is not an eye. If the iris does show, place its circles by hand (--circles)</source>
        <translation>no se encuentra ningún ojo abierto: el ojo está cerrado, es demasiado pequeño o está demasiado borroso, o no es un ojo. Si el iris se ve, coloque sus círculos a mano (--circles)</translation>
    </message>
    <message>
        <source>too little of the iris shows: lids, glare or the image&apos;s edge hide it, or it has no texture</source>
        <translation>se ve muy poco del iris: lo ocultan los párpados, los reflejos o el borde de la imagen, o carece de textura</translation>
    </message>
    <message>
        <source>it shows a fingerprint, not an eye; give a finger as its position (--position)</source>
        <translation>muestra una impresión dactilar, no un ojo; indique un dedo como posición (--position)</translation>
    </message>
    <message>
        <source>sample %1 is not an iris; check the number against the list</source>
        <translation>la muestra %1 no es un iris; compruebe el número en la lista</translation>
    </message>
    <message>
        <source>it holds a fingerprint&apos;s minutiae, not an eye; give a finger as its position (--position)</source>
        <translation>contiene las minucias de una impresión dactilar, no un ojo; indique un dedo como posición (--position)</translation>
    </message>
    <message>
        <source>stored, but not searched: %1</source>
        <translation>se guarda, pero no se busca: %1</translation>
    </message>
    <message>
        <source>the iris was hard to find; look at its outline, and correct it if need be</source>
        <translation>fue difícil localizar el iris; revise su contorno y corríjalo si hace falta</translation>
    </message>
    <message>
        <source>it shows an eye, not a fingerprint; give &quot;iris&quot; as its position (--position)</source>
        <translation>muestra un ojo, no una impresión dactilar; indique «iris» como posición (--position)</translation>
    </message>
    <message>
        <source>quality %1 of 100, %2% visible, %3</source>
        <translation>calidad %1 de 100, %2% visible, %3</translation>
    </message>
    <message>
        <source>colour Cb %L1 Cr %L2</source>
        <translation>color Cb %L1 Cr %L2</translation>
    </message>
    <message>
        <source>no colour</source>
        <translation>sin color</translation>
    </message>
    <message>
        <source>enrolled irises that are not searched until their circles are placed by hand: %1</source>
        <translation>iris registrados que no se buscan hasta que se coloquen sus círculos a mano: %1</translation>
    </message>
    <message>
        <source>this build of Whorl leaves SURF out; choose another method (--iris-method)</source>
        <translation>esta compilación de Whorl no incluye SURF; elija otro método (--iris-method)</translation>
    </message>
    <message>
        <source>it is a grey or near-infrared image and has no colour to narrow the search by, so that step was skipped</source>
        <translation>es una imagen en grises o en infrarrojo cercano, sin color con el que acotar la búsqueda, así que se omitió ese paso</translation>
    </message>
    <message>
        <source>enrolled irises that are grey, and that colour could not rule out: %1</source>
        <translation>iris registrados en gris, que el color no pudo descartar: %1</translation>
    </message>
    <message>
        <source>hashing is for fingerprints, so reference codes chose the irises</source>
        <translation>el hashing es para impresiones dactilares, así que los iris se eligieron con códigos de referencia</translation>
    </message>
    <message>
        <source>hashing is for fingerprints, so no index chose the irises</source>
        <translation>el hashing es para impresiones dactilares, así que los iris no se eligieron con ningún índice</translation>
    </message>
    <message>
        <source>sample %1 is left out of searches: %2</source>
        <translation>la muestra %1 queda fuera de las búsquedas: %2</translation>
    </message>
    <message>
        <source>SURF key points</source>
        <translation>Puntos clave SURF</translation>
    </message>
    <message>
        <source>SIFT key points</source>
        <translation>Puntos clave SIFT</translation>
    </message>
    <message>
        <source>Run lengths (GLRLM)</source>
        <translation>Longitudes de racha (GLRLM)</translation>
    </message>
    <message>
        <source>Iris codes</source>
        <translation>Códigos de iris</translation>
    </message>
    <message>
        <source>Union of lists</source>
        <translation>Unión de listas</translation>
    </message>
    <message>
        <source>Index codes</source>
        <translation>Códigos de índice</translation>
    </message>
    <message>
        <source>Combined score</source>
        <translation>Puntuación combinada</translation>
    </message>
    <message>
        <source>%1 paired</source>
        <translation>Pares: %1</translation>
    </message>
    <message>
        <source>%1 key points</source>
        <translation>Puntos clave: %1</translation>
    </message>
    <message>
        <source>%1% of %L2 bits agree</source>
        <translation>Coincide el %1% de %L2 bits</translation>
    </message>
    <message>
        <source>%L1 prints and irises</source>
        <translation>%L1 impresiones e iris</translation>
    </message>
    <message>
        <source>one iris</source>
        <translation>un iris</translation>
    </message>
    <message>
        <source>one print</source>
        <translation>una impresión</translation>
    </message>
    <message>
        <source>%L1 irises</source>
        <translation>%L1 iris</translation>
    </message>
    <message>
        <source>%L1 prints</source>
        <translation>%L1 impresiones</translation>
    </message>
    <message>
        <source>it holds %1 prints; pick one by its position (--position), or by its page or record (--part)</source>
        <translation>contiene %1 impresiones; elija una por su posición (--position) o por su página o registro (--part)</translation>
    </message>
    <message>
        <source>palms and joints are not compared yet</source>
        <translation>las palmas y las falanges todavía no se comparan</translation>
    </message>
    <message>
        <source>the file %1 stays in the case, as sample %2 comes from it too</source>
        <translation>el archivo %1 permanece en el caso, porque la muestra %2 también procede de él</translation>
    </message>
    <message>
        <source>removed, but fragments may stay in the file until it is next opened in the window or updated, as it could not be rewritten: %1</source>
        <translation>se eliminó, pero pueden quedar fragmentos en el archivo hasta que se vuelva a abrir en la ventana o se actualice, porque no se pudo reescribir: %1</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>se canceló</translation>
    </message>
    <message>
        <source>the details that came with %1 were removed from the subject too</source>
        <translation>también se eliminaron del sujeto los datos que llegaron con %1</translation>
    </message>
    <message>
        <source>there is no investigation &quot;%1&quot;; check its ID</source>
        <translation>no existe la investigación «%1»; compruebe su ID</translation>
    </message>
    <message>
        <source>the case has no iris to compare it with</source>
        <translation>el caso no tiene ningún iris con el que comparar</translation>
    </message>
    <message>
        <source>the case has no print to compare it with</source>
        <translation>el caso no tiene ninguna impresión con la que comparar</translation>
    </message>
    <message>
        <source>the case is read-only, so searches are neither saved nor audited</source>
        <translation>el caso es de solo lectura, así que las búsquedas no se guardan ni constan en la auditoría</translation>
    </message>
    <message>
        <source>its smallest file has %L1 bytes, and there is room for %L2</source>
        <translation>su archivo más pequeño ocupa %L1 bytes, y solo caben %L2</translation>
    </message>
    <message>
        <source>it holds no image of a fingerprint</source>
        <translation>no contiene la imagen de ninguna impresión dactilar</translation>
    </message>
    <message>
        <source>%1. Images: %2. Ratios: %3. Codecs: %4.</source>
        <translation>%1. Imágenes: %2. Relaciones: %3. Códecs: %4.</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>Estudio %1</translation>
    </message>
    <message>
        <source>Unsaved study</source>
        <translation>Estudio sin guardar</translation>
    </message>
    <message>
        <source>that is more than %L1 prints; choose fewer</source>
        <translation>son más de %L1 impresiones; elija menos</translation>
    </message>
    <message>
        <source>there are no images here</source>
        <translation>aquí no hay imágenes</translation>
    </message>
    <message>
        <source>choose at least one codec and one ratio</source>
        <translation>elija al menos un códec y una relación</translation>
    </message>
    <message>
        <source>none of the chosen samples is an image of a fingerprint</source>
        <translation>ninguna de las muestras elegidas es la imagen de una impresión dactilar</translation>
    </message>
    <message>
        <source>already compressed with loss, so left out of the averages</source>
        <translation>ya tenía compresión con pérdida, así que queda fuera de las medias</translation>
    </message>
    <message>
        <source>the study was not saved: %1</source>
        <translation>el estudio no se guardó: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ratio from %2 to %L3</source>
        <translation>«%1» no es una relación entre %2 y %L3</translation>
    </message>
    <message>
        <source>give from 1 to %1 ratios, as in 10,15,20</source>
        <translation>indique entre 1 y %1 relaciones, por ejemplo 10,15,20</translation>
    </message>
    <message>
        <source>Learned reconstruction</source>
        <translation>Reconstrucción por aprendizaje</translation>
    </message>
    <message>
        <source>it is a learned reconstruction, not an original: it can show ridge detail that the print did not have</source>
        <translation>es una reconstrucción por aprendizaje, no un original: puede mostrar detalles de las crestas que la impresión no tenía</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Tented arch</source>
        <translation>Arco en tienda</translation>
    </message>
    <message>
        <source>Left loop</source>
        <translation>Presilla izquierda</translation>
    </message>
    <message>
        <source>Right loop</source>
        <translation>Presilla derecha</translation>
    </message>
    <message>
        <source>Whorl</source>
        <translation>Verticilo</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>Sin clasificar</translation>
    </message>
</context>
<context>
    <name>Wsq</name>
    <message>
        <source>it holds more coefficients than its size</source>
        <translation>contiene más coeficientes de los que indica su tamaño</translation>
    </message>
    <message>
        <source>a code has no meaning</source>
        <translation>un código carece de significado</translation>
    </message>
    <message>
        <source>this is not a WSQ image</source>
        <translation>no es una imagen WSQ</translation>
    </message>
    <message>
        <source>its frame header, its quantiser or its data is missing</source>
        <translation>faltan su cabecera de cuadro, su cuantificador o sus datos</translation>
    </message>
    <message>
        <source>a block&apos;s Huffman table is missing</source>
        <translation>falta la tabla de Huffman de un bloque</translation>
    </message>
    <message>
        <source>it holds fewer coefficients than its size</source>
        <translation>contiene menos coeficientes de los que indica su tamaño</translation>
    </message>
    <message>
        <source>its filters are missing</source>
        <translation>faltan sus filtros</translation>
    </message>
    <message>
        <source>a marker is unknown or out of place</source>
        <translation>un marcador es desconocido o está fuera de lugar</translation>
    </message>
    <message>
        <source>the WSQ bit rate must be above 0 and at most %1</source>
        <translation>la tasa de bits de WSQ debe ser mayor que 0 y como máximo %1</translation>
    </message>
    <message>
        <source>the WSQ image is damaged: %1</source>
        <translation>la imagen WSQ está dañada: %1</translation>
    </message>
    <message>
        <source>its filters have impossible lengths</source>
        <translation>sus filtros tienen longitudes no válidas</translation>
    </message>
</context>
<context>
    <name>XytText</name>
    <message>
        <source>too long for a list of at most %L1 minutiae.</source>
        <translation>demasiado largo para una lista de %L1 minucias como máximo.</translation>
    </message>
    <message>
        <source>line %1: expected x, y, an angle in degrees and a quality, as whole numbers.</source>
        <translation>línea %1: se esperaban x, y, un ángulo en grados y una calidad, como números enteros.</translation>
    </message>
    <message>
        <source>the file lists no minutiae.</source>
        <translation>el archivo no contiene minucias.</translation>
    </message>
</context>
<context>
    <name>whorl::AnalysisStage</name>
    <message>
        <source>Any finger</source>
        <translation>Cualquier dedo</translation>
    </message>
    <message>
        <source>Notes on the analysis</source>
        <translation>Notas sobre el análisis</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Minutiae: %1 marked, %2 automatic</source>
        <translation>Minucias marcadas: %1; automáticas: %2</translation>
    </message>
    <message>
        <source>Check the scale: the ridge spacing suggests about %1 ppi.</source>
        <translation>Compruebe la escala: la separación entre crestas sugiere unos %1 ppi.</translation>
    </message>
    <message>
        <source>What you add now is orange.</source>
        <translation>Lo que añada ahora aparece en naranja.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Cotejar</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Huella siguiente</translation>
    </message>
    <message>
        <source>Freeze as of value</source>
        <translation>Bloquear: con valor</translation>
    </message>
    <message>
        <source>Freeze and compare</source>
        <translation>Bloquear y cotejar</translation>
    </message>
    <message>
        <source>Freeze and go on</source>
        <translation>Bloquear y seguir</translation>
    </message>
    <message>
        <source>&amp;Minutia</source>
        <translation>&amp;Minucia</translation>
    </message>
    <message>
        <source>Press on a minutia and drag its direction. Click an automatic one to accept it. G, Y, R grade; B changes type; right button pans.</source>
        <translation>Pulse en una minucia y arrastre en su dirección. Haga clic en una automática para aceptarla. G, Y, R: confianza; B: tipo; botón derecho: desplazar.</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>&amp;Región</translation>
    </message>
    <message>
        <source>Draw around the mark, or click its corners and then the first again.</source>
        <translation>Dibuje alrededor de la huella, o haga clic en sus vértices y de nuevo en el primero.</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>&amp;Núcleo</translation>
    </message>
    <message>
        <source>Press on the core, and drag towards the opening of its loop.</source>
        <translation>Pulse en el núcleo y arrastre hacia la abertura de su asa.</translation>
    </message>
    <message>
        <source>&amp;Delta</source>
        <translation>&amp;Delta</translation>
    </message>
    <message>
        <source>Press on the delta, and drag along one of its arms.</source>
        <translation>Pulse en el delta y arrastre a lo largo de una de sus ramas.</translation>
    </message>
    <message>
        <source>Trace a r&amp;idge</source>
        <translation>&amp;Trazar una cresta</translation>
    </message>
    <message>
        <source>Draw along a ridge, or click along it and double-click its end.</source>
        <translation>Dibuje sobre una cresta, o vaya haciendo clic en ella y termine con un doble clic.</translation>
    </message>
    <message>
        <source>C&amp;ount ridges</source>
        <translation>&amp;Contar crestas</translation>
    </message>
    <message>
        <source>Drag from one point to another. [ and ] correct the count.</source>
        <translation>Arrastre de un punto a otro. Las teclas [ y ] corrigen el conteo.</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>N&amp;ota</translation>
    </message>
    <message>
        <source>Click where the note belongs, or on one to reword it.</source>
        <translation>Haga clic donde deba ir la nota, o en una existente para modificarla.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Terminación</translation>
    </message>
    <message>
        <source>Bifurcation</source>
        <translation>Bifurcación</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Indefinida</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Segura</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>For the chosen point and the next ones. For one point alone: B, and G, Y or R.</source>
        <translation>Para el punto elegido y los siguientes. Para un solo punto: B, y G, Y o R.</translation>
    </message>
    <message>
        <source>Change the point&apos;s t&amp;ype</source>
        <translation>Cambiar el ti&amp;po del punto</translation>
    </message>
    <message>
        <source>Grade it green</source>
        <translation>Calificar en verde</translation>
    </message>
    <message>
        <source>Grade it yellow</source>
        <translation>Calificar en amarillo</translation>
    </message>
    <message>
        <source>Grade it red</source>
        <translation>Calificar en rojo</translation>
    </message>
    <message>
        <source>&amp;Turn the direction round</source>
        <translation>&amp;Invertir la dirección</translation>
    </message>
    <message>
        <source>&amp;Accept the automatic minutia</source>
        <translation>&amp;Aceptar la minucia automática</translation>
    </message>
    <message>
        <source>Accept a&amp;ll automatic</source>
        <translation>Aceptar las a&amp;utomáticas</translation>
    </message>
    <message>
        <source>One ridge more</source>
        <translation>Una cresta más</translation>
    </message>
    <message>
        <source>One ridge fewer</source>
        <translation>Una cresta menos</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Enhancement</source>
        <translation>Realce</translation>
    </message>
    <message>
        <source>Add step: %1</source>
        <translation>Añadir paso: %1</translation>
    </message>
    <message>
        <source>Without its &amp;steps</source>
        <translation>&amp;Sin sus pasos</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Subir el paso</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Bajar el paso</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>Go to the steps</source>
        <translation>Ir a los pasos</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Assessment</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Finger or palm</source>
        <translation>Dedo o palma</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Go to the assessment</source>
        <translation>Ir a la valoración</translation>
    </message>
    <message>
        <source>Analyse a&amp;gain</source>
        <translation>Analizar de nue&amp;vo</translation>
    </message>
</context>
<context>
    <name>whorl::BackupActions</name>
    <message>
        <source>&amp;Back up the case</source>
        <translation>Hacer copia de se&amp;guridad</translation>
    </message>
    <message>
        <source>Back up the case &amp;to…</source>
        <translation>Hacer copia de seguridad &amp;en…</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Haciendo la copia de seguridad</translation>
    </message>
    <message>
        <source>Back up the case</source>
        <translation>Copia de seguridad del caso</translation>
    </message>
    <message>
        <source>Whorl cases (*.whorl)</source>
        <translation>Casos de Whorl (*.whorl)</translation>
    </message>
    <message>
        <source>Backed up to %1, and the copy is whole.</source>
        <translation>Copia de seguridad guardada en %1; la copia está íntegra.</translation>
    </message>
    <message>
        <source>Backed up to %1, which is damaged (%2). Keep the earlier backups, and check the case.</source>
        <translation>Copia de seguridad guardada en %1, pero está dañada (%2). Conserve las copias anteriores y compruebe el caso.</translation>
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
        <translation>Impresión %L1 (%2)</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En espejo</translation>
    </message>
    <message>
        <source>⚠ Traits disagree</source>
        <translation>⚠ Los rasgos discrepan</translation>
    </message>
    <message>
        <source>★ Notable</source>
        <translation>★ Destacada</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>generado</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Summary of the search</source>
        <translation>Resumen de la búsqueda</translation>
    </message>
    <message>
        <source>A score ranks candidates; it is not a probability. Someone who is not listed is not excluded.</source>
        <translation>Una puntuación ordena a los candidatos; no es una probabilidad. Quien no figura en la lista no queda excluido.</translation>
    </message>
    <message>
        <source>No candidates.</source>
        <translation>No hay candidatos.</translation>
    </message>
    <message>
        <source>Candidates appear here, best first.</source>
        <translation>Aquí aparecen los candidatos, de mejor a peor.</translation>
    </message>
</context>
<context>
    <name>whorl::CanvasControls</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>&amp;Actual pixels</source>
        <translation>&amp;Píxeles reales</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>&amp;Upright</source>
        <translation>Endere&amp;zar</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Espejo</translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation>&amp;Negativo</translation>
    </message>
    <message>
        <source>Measure a &amp;distance</source>
        <translation>Medir una di&amp;stancia</translation>
    </message>
    <message>
        <source>&amp;Minutiae</source>
        <translation>&amp;Minucias</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minucias</translation>
    </message>
    <message>
        <source>Circle: ending. Square: bifurcation. Triangle: trifurcation. Cross: crossover.
Bold: good quality. Thin: fair. Dotted: poor.</source>
        <translation>Círculo: terminación. Cuadrado: bifurcación. Triángulo: trifurcación. Cruz: cruce.
Trazo grueso: calidad buena. Fino: regular. Punteado: baja.</translation>
    </message>
    <message>
        <source>&amp;Paired minutiae</source>
        <translation>Minucias em&amp;parejadas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>The same number in both prints marks a pair that the matcher found.
In irises, dots mark bits that agree, and crosses those that do not.</source>
        <translation>El mismo número en ambas impresiones señala un par que encontró el comparador.
En los iris, los puntos señalan los bits que coinciden, y las cruces, los que no.</translation>
    </message>
    <message>
        <source>&amp;Cores and deltas</source>
        <translation>&amp;Núcleos y deltas</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Double ring: core. Large triangle: delta.</source>
        <translation>Anillo doble: núcleo. Triángulo grande: delta.</translation>
    </message>
    <message>
        <source>Ridge &amp;flow</source>
        <translation>&amp;Flujo de las crestas</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Strokes run along the ridges.</source>
        <translation>Los trazos siguen la dirección de las crestas.</translation>
    </message>
    <message>
        <source>&amp;Quality map</source>
        <translation>Mapa de &amp;calidad</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Plain blue: clear. Hatched: doubtful. Cross-hatched: poor.</source>
        <translation>Azul liso: nítido. Rayado: dudoso. Rayado cruzado: deficiente.</translation>
    </message>
    <message>
        <source>&amp;Enhanced ridges</source>
        <translation>Crestas &amp;realzadas</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Realce</translation>
    </message>
    <message>
        <source>The ridges as the extractor recovered them, in place of the original.</source>
        <translation>Las crestas tal como las recuperó el extractor, en lugar del original.</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>&amp;Esqueleto</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>The centre line of each ridge.</source>
        <translation>La línea central de cada cresta.</translation>
    </message>
    <message>
        <source>Ridge cou&amp;nts</source>
        <translation>Con&amp;teos de crestas</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Conteos</translation>
    </message>
    <message>
        <source>Ridges crossed between minutiae, and from core to delta. Zoom in for more.</source>
        <translation>Crestas atravesadas entre minucias y del núcleo al delta. Acerque la imagen para ver más.</translation>
    </message>
    <message>
        <source>Ridge &amp;length and curvature</source>
        <translation>&amp;Longitud y curvatura de las crestas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Each ridge&apos;s length, and how much it bends in a millimetre. Zoom in for more.</source>
        <translation>La longitud de cada cresta y cuánto se curva por milímetro. Acerque la imagen para ver más.</translation>
    </message>
    <message>
        <source>P&amp;ores</source>
        <translation>P&amp;oros</translation>
    </message>
    <message>
        <source>Pores</source>
        <translation>Poros</translation>
    </message>
    <message>
        <source>Ring: closed pore. Ring with a gap: open pore. Needs 1000 ppi.</source>
        <translation>Anillo: poro cerrado. Anillo con abertura: poro abierto. Requiere 1000 ppi.</translation>
    </message>
    <message>
        <source>&amp;Iris outline</source>
        <translation>Contorno del &amp;iris</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>The pupil and iris, the lids (dashed), what is not compared (hatched), and the iris unwrapped.</source>
        <translation>La pupila y el iris, los párpados (línea discontinua), lo que no se compara (rayado) y el iris desplegado.</translation>
    </message>
    <message>
        <source>&amp;Hide all overlays</source>
        <translation>Oc&amp;ultar todas las capas</translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation>Ocultar todo</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
</context>
<context>
    <name>whorl::CanvasWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>Capa&amp;s</translation>
    </message>
</context>
<context>
    <name>whorl::CardDesk</name>
    <message>
        <source>Queue of cards</source>
        <translation>Cola de fichas</translation>
    </message>
    <message>
        <source>Drop scanned cards here</source>
        <translation>Suelte aquí las fichas escaneadas</translation>
    </message>
    <message>
        <source>TIFF, JPEG, PNG, BMP or PDF, any way up and many pages to a file. Each card is found, cut and checked while you type the last one&apos;s ID.</source>
        <translation>TIFF, JPEG, PNG, BMP o PDF, en cualquier orientación y con varias páginas por archivo. Cada ficha se localiza, se recorta y se comprueba mientras usted escribe el ID de la anterior.</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Vigilando %1</translation>
    </message>
    <message>
        <source>The history will record that you enrolled it all the same.</source>
        <translation>En el historial constará que usted la registró de todos modos.</translation>
    </message>
    <message>
        <source>It is the same person</source>
        <translation>Es la misma persona</translation>
    </message>
    <message>
        <source>Enrol it as it is</source>
        <translation>Registrarla tal cual</translation>
    </message>
    <message>
        <source>&amp;Add cards…</source>
        <translation>&amp;Añadir fichas…</translation>
    </message>
    <message>
        <source>Add scanned cards, or their manifest</source>
        <translation>Añadir fichas escaneadas o su manifiesto</translation>
    </message>
    <message>
        <source>Scans and manifests (*.tif *.tiff *.jpg *.jpeg *.png *.bmp *.pdf *.csv);;All files (*)</source>
        <translation>Escaneos y manifiestos (*.tif *.tiff *.jpg *.jpeg *.png *.bmp *.pdf *.csv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Add a f&amp;older of cards…</source>
        <translation>Añadir una &amp;carpeta de fichas…</translation>
    </message>
    <message>
        <source>Add a folder of scanned cards</source>
        <translation>Añadir una carpeta de fichas escaneadas</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>&amp;Vigilar una carpeta…</translation>
    </message>
    <message>
        <source>The folder that the scanner writes to</source>
        <translation>Carpeta en la que guarda el escáner</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>De&amp;jar de vigilar</translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation>&amp;Quitar de la cola</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <translation>Ficha &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <translation>Ficha an&amp;terior</translation>
    </message>
    <message>
        <source>Use &amp;file names as the missing IDs</source>
        <translation>Usar el &amp;nombre del archivo donde falte el ID</translation>
    </message>
    <message>
        <source>Remove the pages without a &amp;card</source>
        <translation>Quitar las páginas sin &amp;ficha</translation>
    </message>
    <message>
        <source>&amp;Enrol the clean cards</source>
        <translation>&amp;Registrar las fichas correctas</translation>
    </message>
    <message>
        <source>Accept and &amp;go on</source>
        <translation>Ac&amp;eptar y seguir</translation>
    </message>
    <message>
        <source>Put &amp;in order</source>
        <translation>&amp;Ordenar</translation>
    </message>
    <message>
        <source>Exchange the rolled thumbs</source>
        <translation>Intercambiar los pulgares rodados</translation>
    </message>
    <message>
        <source>Exchange %1 and %2</source>
        <translation>Intercambiar %1 y %2</translation>
    </message>
    <message>
        <source>Exchange the plain thumbs</source>
        <translation>Intercambiar los pulgares planos</translation>
    </message>
    <message>
        <source>Use &amp;the ID on file</source>
        <translation>Usar el &amp;ID ya registrado</translation>
    </message>
    <message>
        <source>Use that ID</source>
        <translation>Usar ese ID</translation>
    </message>
    <message>
        <source>Code as amputated (&amp;XX)</source>
        <translation>Anotar como amputado (&amp;XX)</translation>
    </message>
    <message>
        <source>Code as unable to print (&amp;UP)</source>
        <translation>Anotar como imposible de tomar (&amp;UP)</translation>
    </message>
    <message>
        <source>Un&amp;do</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Resolution and la&amp;yout…</source>
        <translation>Resolución y &amp;modelo…</translation>
    </message>
    <message>
        <source>Draw a &amp;layout on this page…</source>
        <translation>Di&amp;bujar un modelo sobre esta página…</translation>
    </message>
    <message>
        <source>&amp;Next block</source>
        <translation>Casilla &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous block</source>
        <translation>Casilla &amp;anterior</translation>
    </message>
    <message>
        <source>Move the box &amp;left</source>
        <translation>Mover el recuadro a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Move the box &amp;right</source>
        <translation>Mover el recuadro a la &amp;derecha</translation>
    </message>
    <message>
        <source>Move the box &amp;up</source>
        <translation>Mover el recuadro hacia a&amp;rriba</translation>
    </message>
    <message>
        <source>Move the box &amp;down</source>
        <translation>Mover el recuadro hacia a&amp;bajo</translation>
    </message>
    <message>
        <source>Make the box narrower</source>
        <translation>Estrechar el recuadro</translation>
    </message>
    <message>
        <source>Make the box wider</source>
        <translation>Ensanchar el recuadro</translation>
    </message>
    <message>
        <source>Make the box shorter</source>
        <translation>Acortar el recuadro</translation>
    </message>
    <message>
        <source>Make the box taller</source>
        <translation>Alargar el recuadro</translation>
    </message>
    <message>
        <source>Turn the box &amp;anticlockwise</source>
        <translation>Girar el recuadro en sentido a&amp;ntihorario</translation>
    </message>
    <message>
        <source>Turn the box &amp;clockwise</source>
        <translation>Girar el recuadro en sentido &amp;horario</translation>
    </message>
    <message>
        <source>&amp;Enrol it as another finger…</source>
        <translation>Registrarla como otro d&amp;edo…</translation>
    </message>
    <message>
        <source>Leave it &amp;out</source>
        <translation>&amp;Omitirla</translation>
    </message>
    <message>
        <source>Put it &amp;back as it was found</source>
        <translation>Dejarla &amp;como se encontró</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>Casi&amp;lla</translation>
    </message>
    <message>
        <source>Resolution and layout</source>
        <translation>Resolución y modelo</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>Leer así</translation>
    </message>
    <message>
        <source>Pixels per inch</source>
        <translation>Píxeles por pulgada</translation>
    </message>
    <message>
        <source>By the card&apos;s size</source>
        <translation>Según el tamaño de la ficha</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The one that fits best</source>
        <translation>El que mejor se ajuste</translation>
    </message>
    <message>
        <source>That is not a scanner&apos;s resolution.</source>
        <translation>Esa no es una resolución de escáner.</translation>
    </message>
    <message>
        <source>Enrol block %1 as another finger</source>
        <translation>Registrar la casilla %1 como otro dedo</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>It shows the</source>
        <translation>Corresponde a</translation>
    </message>
    <message>
        <source>The block that has that position takes this one&apos;s.</source>
        <translation>La casilla que tiene esa posición pasa a tener la de esta.</translation>
    </message>
    <message>
        <source>Saved the layout as %1.</source>
        <translation>Modelo guardado como %1.</translation>
    </message>
</context>
<context>
    <name>whorl::CardForm</name>
    <message>
        <source>For elimination only</source>
        <translation>Solo para descarte</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <translation>ID del sujeto</translation>
    </message>
    <message>
        <source>Type it, then Enter</source>
        <translation>Escríbalo y pulse Enter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Fecha de nacimiento</translation>
    </message>
    <message>
        <source>YYYY-MM-DD, optional</source>
        <translation>AAAA-MM-DD, opcional</translation>
    </message>
    <message>
        <source>Date taken</source>
        <translation>Fecha de toma</translation>
    </message>
    <message>
        <source>give the subject&apos;s ID</source>
        <translation>indique el ID del sujeto</translation>
    </message>
</context>
<context>
    <name>whorl::CardPanel</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>%1 ⚠ is %2</source>
        <translation>%1 ⚠ es %2</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>The card&apos;s header</source>
        <translation>Encabezado de la ficha</translation>
    </message>
    <message>
        <source>The card&apos;s prints</source>
        <translation>Impresiones de la ficha</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Reading the card…</source>
        <translation>Leyendo la ficha…</translation>
    </message>
    <message>
        <source>Perhaps crossed</source>
        <translation>Quizá cruzado</translation>
    </message>
    <message>
        <source>%1 at %2 ppi.</source>
        <translation>%1 a %2 ppi.</translation>
    </message>
</context>
<context>
    <name>whorl::CardStack</name>
    <message>
        <source>Adding cards</source>
        <translation>Añadiendo fichas</translation>
    </message>
    <message>
        <source>Enrolling cards</source>
        <translation>Registrando fichas</translation>
    </message>
    <message>
        <source>Cards held in the queue for review: %L1.</source>
        <translation>Fichas retenidas en la cola para su revisión: %L1.</translation>
    </message>
    <message>
        <source>Enrolled the card of %1.</source>
        <translation>Se registró la ficha de %1.</translation>
    </message>
    <message>
        <source>Cards enrolled: %L1.</source>
        <translation>Fichas registradas: %L1.</translation>
    </message>
    <message>
        <source>Enrolling…</source>
        <translation>Registrando…</translation>
    </message>
    <message>
        <source>No card: passed over</source>
        <translation>Sin ficha: se omite</translation>
    </message>
    <message>
        <source>⚠ Cannot be enrolled</source>
        <translation>⚠ No se puede registrar</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>✓ Was enrolled already</source>
        <translation>✓ Ya se había registrado</translation>
    </message>
    <message>
        <source>Clean; needs an ID</source>
        <translation>Correcta; falta el ID</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, página %2</translation>
    </message>
</context>
<context>
    <name>whorl::CaseOpener</name>
    <message>
        <source>&amp;New case…</source>
        <translation>&amp;Nuevo caso…</translation>
    </message>
    <message>
        <source>&amp;Open case…</source>
        <translation>&amp;Abrir caso…</translation>
    </message>
    <message>
        <source>Open the &amp;demo case</source>
        <translation>Abrir el caso de &amp;demostración</translation>
    </message>
    <message>
        <source>&amp;Close case</source>
        <translation>&amp;Cerrar el caso</translation>
    </message>
    <message>
        <source>Preparing the case</source>
        <translation>Preparando el caso</translation>
    </message>
    <message>
        <source>Updating templates</source>
        <translation>Actualizando plantillas</translation>
    </message>
    <message>
        <source>Whorl cases (*.whorl)</source>
        <translation>Casos de Whorl (*.whorl)</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Nuevo caso</translation>
    </message>
    <message>
        <source>case</source>
        <translation>caso</translation>
    </message>
    <message>
        <source>Open case</source>
        <translation>Abrir caso</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The case&apos;s templates are up to date.</source>
        <translation>Las plantillas del caso están actualizadas.</translation>
    </message>
</context>
<context>
    <name>whorl::CodecComparison</name>
    <message>
        <source>Compressing</source>
        <translation>Comprimiendo</translation>
    </message>
    <message>
        <source>%1: the file has changed since the study</source>
        <translation>%1: el archivo ha cambiado desde el estudio</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>Diferencia × %1</translation>
    </message>
</context>
<context>
    <name>whorl::ComparisonBar</name>
    <message>
        <source>&amp;Codecs</source>
        <translation>&amp;Códecs</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>Relación de compresión</translation>
    </message>
    <message>
        <source> : 1</source>
        <translation> : 1</translation>
    </message>
    <message>
        <source>Exact compression ratio</source>
        <translation>Relación de compresión exacta</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Compress &amp;less</source>
        <translation>Comprimir me&amp;nos</translation>
    </message>
    <message>
        <source>Compress &amp;more</source>
        <translation>Comprimir &amp;más</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>&amp;Lado a lado</translation>
    </message>
    <message>
        <source>Flic&amp;ker</source>
        <translation>Al&amp;ternar</translation>
    </message>
    <message>
        <source>&amp;Wipe</source>
        <translation>C&amp;ortinilla</translation>
    </message>
    <message>
        <source>Amplified di&amp;fference</source>
        <translation>Di&amp;ferencia amplificada</translation>
    </message>
    <message>
        <source>× </source>
        <translation>× </translation>
    </message>
    <message>
        <source>Gain of the difference</source>
        <translation>Amplificación de la diferencia</translation>
    </message>
    <message>
        <source>Place of the wipe</source>
        <translation>Posición de la cortinilla</translation>
    </message>
    <message>
        <source>Codecs</source>
        <translation>Códecs</translation>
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
        <translation>Resultados por códec</translation>
    </message>
    <message>
        <source>Show the &amp;atoms at the centre</source>
        <translation>&amp;Ver los átomos del centro</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Its change</source>
        <translation>Su cambio</translation>
    </message>
    <message>
        <source>Kind of spectrum</source>
        <translation>Tipo de espectro</translation>
    </message>
    <message>
        <source>Original, already lossy · %1</source>
        <translation>Original, ya con pérdida · %1</translation>
    </message>
    <message>
        <source>Original · %1</source>
        <translation>Original · %1</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>calculando…</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>%L1:1</source>
        <translation>%L1:1</translation>
    </message>
    <message>
        <source>No file at %L1:1: %2.</source>
        <translation>Sin archivo a %L1:1: %2.</translation>
    </message>
    <message>
        <source>○ kept, × lost, □ invented: within %1 pixels at 500 ppi and %2°.</source>
        <translation>○ conservada, × perdida, □ inventada: con un margen de %1 píxeles a 500 ppi y de %2°.</translation>
    </message>
</context>
<context>
    <name>whorl::ComparisonStage</name>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Name a person to compare with (Ctrl+Shift+P), or search everyone on file (R).</source>
        <translation>Designe a una persona con la que cotejar (Ctrl+Shift+P) o busque entre todas las registradas (R).</translation>
    </message>
    <message>
        <source>This print has been removed from the case.</source>
        <translation>Esta impresión se ha eliminado del caso.</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Pares: %1</translation>
    </message>
    <message>
        <source>Blind verification: the first examination is withheld until you decide.</source>
        <translation>Verificación ciega: el primer examen queda oculto hasta que usted decida.</translation>
    </message>
    <message>
        <source>It is the mark&apos;s mirror image that matched. To compare, add a Mirror step in Analysis.</source>
        <translation>La coincidencia se dio con la imagen en espejo de la huella. Para cotejar, añada un paso Espejo en Análisis.</translation>
    </message>
    <message>
        <source>Click a point in each pane to pair them, or press F2 to use the keys. Delete takes a pair back; M hides your markup.</source>
        <translation>Haga clic en un punto de cada panel para emparejarlos, o pulse F2 para usar el teclado. Supr deshace un par; M oculta su marcado.</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Huella siguiente</translation>
    </message>
    <message>
        <source>That was the last candidate. Nobody has been excluded.</source>
        <translation>Era el último candidato. No se ha excluido a nadie.</translation>
    </message>
    <message>
        <source>That was their last impression. To exclude them, press 5.</source>
        <translation>Era la última impresión de esta persona. Para excluir a la persona, pulse 5.</translation>
    </message>
    <message>
        <source>An exclusion is of the whole person, so here are all their impressions. Press 5 again when you have compared them.</source>
        <translation>Una exclusión se refiere a la persona en su totalidad, así que aquí están todas sus impresiones. Pulse 5 de nuevo cuando las haya cotejado.</translation>
    </message>
    <message>
        <source>%1. Your own pairs: %2. Kept from the matcher&apos;s: %3.</source>
        <translation>%1. Pares propios: %2. Conservados de los propuestos: %3.</translation>
    </message>
    <message>
        <source>Impressions that you have seen: %1 of %2. The conclusion lists them.</source>
        <translation>Impresiones que usted ha visto: %1 de %2. La conclusión las enumera.</translation>
    </message>
    <message>
        <source>&amp;Name a person…</source>
        <translation>&amp;Designar a una persona…</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>&amp;All impressions of this person</source>
        <translation>&amp;Todas las impresiones de esta persona</translation>
    </message>
    <message>
        <source>Ne&amp;xt print</source>
        <translation>Impresión &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous print</source>
        <translation>Impresión &amp;anterior</translation>
    </message>
    <message>
        <source>Move the panes to&amp;gether</source>
        <translation>Mover los paneles &amp;juntos</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Enlazados</translation>
    </message>
    <message>
        <source>&amp;Turn the print to fit</source>
        <translation>&amp;Girar la impresión para alinearla</translation>
    </message>
    <message>
        <source>Turned to fit</source>
        <translation>Alineada</translation>
    </message>
    <message>
        <source>The mark without its steps</source>
        <translation>La huella sin sus pasos</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>&amp;Flicker between the two</source>
        <translation>A&amp;lternar entre las dos</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Alternar</translation>
    </message>
    <message>
        <source>&amp;Overlay the two</source>
        <translation>Su&amp;perponer las dos</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>S&amp;uggest pairs</source>
        <translation>S&amp;ugerir pares</translation>
    </message>
    <message>
        <source>Pairs suggested: %1, with dashed rings. Check each; Ctrl+Z takes them back.</source>
        <translation>Pares sugeridos: %1, con anillos discontinuos. Compruebe cada uno; Ctrl+Z los retira.</translation>
    </message>
    <message>
        <source>The matcher has no more pairs to suggest.</source>
        <translation>El comparador no tiene más pares que sugerir.</translation>
    </message>
    <message>
        <source>Pair with the &amp;keys, or change pane</source>
        <translation>Emparejar con el teclado, o cambiar de pa&amp;nel</translation>
    </message>
    <message>
        <source>&amp;Delete the pair</source>
        <translation>B&amp;orrar el par</translation>
    </message>
    <message>
        <source>&amp;Clear pairs</source>
        <translation>&amp;Quitar todos los pares</translation>
    </message>
    <message>
        <source>No &amp;match on this impression</source>
        <translation>Sin &amp;coincidencia en esta impresión</translation>
    </message>
    <message>
        <source>No match on this print (Space)</source>
        <translation>Sin coincidencia aquí (Espacio)</translation>
    </message>
</context>
<context>
    <name>whorl::CompressionView</name>
    <message>
        <source>One print</source>
        <translation>Una impresión</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>What to compare on</source>
        <translation>Material de la comparación</translation>
    </message>
    <message>
        <source>Compare the codecs at equal bytes</source>
        <translation>Compare los códecs a igualdad de bytes</translation>
    </message>
    <message>
        <source>Open or drop a print, or pick one in the gallery, to see it beside its WSQ, JPEG, JPEG 2000, AVIF and sparse reconstructions. The original is never changed.</source>
        <translation>Abra o suelte una impresión, o elija una en la galería, para verla junto a sus reconstrucciones WSQ, JPEG, JPEG 2000, AVIF y Sparse. El original nunca se modifica.</translation>
    </message>
    <message>
        <source>&amp;Open a print…</source>
        <translation>&amp;Abrir una impresión…</translation>
    </message>
    <message>
        <source>Compare the codecs on a print</source>
        <translation>Comparar los códecs con una impresión</translation>
    </message>
    <message>
        <source>Switch between one print and the stud&amp;y</source>
        <translation>Alternar entre una impresión &amp;y el estudio</translation>
    </message>
    <message>
        <source>&amp;Resolution, page or raw size…</source>
        <translation>&amp;Resolución, página o tamaño en bruto…</translation>
    </message>
    <message>
        <source>New &amp;study…</source>
        <translation>Nuevo e&amp;studio…</translation>
    </message>
    <message>
        <source>&amp;Train a dictionary…</source>
        <translation>&amp;Entrenar un diccionario…</translation>
    </message>
    <message>
        <source>&amp;Use a dictionary file…</source>
        <translation>&amp;Usar un archivo de diccionario…</translation>
    </message>
    <message>
        <source>Keep the &amp;dictionary in the case</source>
        <translation>Guardar el &amp;diccionario en el caso</translation>
    </message>
    <message>
        <source>E&amp;xport this figure…</source>
        <translation>E&amp;xportar este resultado…</translation>
    </message>
    <message>
        <source>&amp;Export all figures…</source>
        <translation>Ex&amp;portar todos los resultados…</translation>
    </message>
</context>
<context>
    <name>whorl::ConversionDialog</name>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Convert or compress an image</source>
        <translation>Convertir o comprimir una imagen</translation>
    </message>
    <message>
        <source>&amp;Resolution, page or raw size…</source>
        <translation>&amp;Resolución, página o tamaño en bruto…</translation>
    </message>
    <message>
        <source>From a f&amp;ile…</source>
        <translation>De un &amp;archivo…</translation>
    </message>
    <message>
        <source>Reduce to &amp;500 ppi, in grey</source>
        <translation>Reducir a &amp;500 ppi, en grises</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Convert or compress %1</source>
        <translation>Convertir o comprimir %1</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Tasa de bits</translation>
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
        <translation>JPEG 2000, sin pérdida</translation>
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
        <translation>Grises en bruto</translation>
    </message>
    <message>
        <source>WSQ, lossy</source>
        <translation>WSQ, con pérdida</translation>
    </message>
    <message>
        <source>JPEG 2000, lossy</source>
        <translation>JPEG 2000, con pérdida</translation>
    </message>
    <message>
        <source>JPEG, lossy</source>
        <translation>JPEG, con pérdida</translation>
    </message>
    <message>
        <source>AVIF, lossy</source>
        <translation>AVIF, con pérdida</translation>
    </message>
    <message>
        <source>Sparse, a learned reconstruction</source>
        <translation>Sparse, reconstrucción por aprendizaje</translation>
    </message>
    <message>
        <source>Sparse classic, a learned reconstruction</source>
        <translation>Sparse clásico, reconstrucción por aprendizaje</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Compress by</source>
        <translation>Comprimir según</translation>
    </message>
    <message>
        <source>Amount of compression</source>
        <translation>Grado de compresión</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>Compression:</source>
        <translation>Compresión:</translation>
    </message>
    <message>
        <source>Dictionary:</source>
        <translation>Diccionario:</translation>
    </message>
    <message>
        <source>Usual practice: WSQ at 15:1 for 500 ppi, JPEG 2000 at 10:1 for 1000 ppi, and no loss at all for a mark.</source>
        <translation>Práctica habitual: WSQ a 15:1 para 500 ppi, JPEG 2000 a 10:1 para 1000 ppi y ninguna pérdida para una huella latente.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Only page or record %1 is saved.</source>
        <translation>Solo se guarda la página o el registro %1.</translation>
    </message>
    <message>
        <source>Its resolution is taken as %1 ppi.</source>
        <translation>Se toma como resolución %1 ppi.</translation>
    </message>
    <message>
        <source> : 1</source>
        <translation> : 1</translation>
    </message>
    <message>
        <source> bits a pixel</source>
        <translation> bits por píxel</translation>
    </message>
    <message>
        <source>Save the image</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>For this format the name must end in .%1</source>
        <translation>En este formato, el nombre debe terminar en .%1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>Nota: %1.</translation>
    </message>
</context>
<context>
    <name>whorl::DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a name in the first column.</source>
        <translation>«%1» necesita un nombre en la primera columna.</translation>
    </message>
    <message>
        <source>There are two details called &quot;%1&quot;.</source>
        <translation>Hay dos datos llamados «%1».</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Datos de %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Type in the last row to add a detail; clear a value to remove it.</source>
        <translation>Escriba en la última fila para añadir un dato; borre un valor para quitarlo.</translation>
    </message>
    <message>
        <source>Not missing</source>
        <translation>No falta</translation>
    </message>
    <message>
        <source>Amputated (XX)</source>
        <translation>Amputado (XX)</translation>
    </message>
    <message>
        <source>Unable to print (UP)</source>
        <translation>Imposible de tomar (UP)</translation>
    </message>
</context>
<context>
    <name>whorl::DictionaryField</name>
    <message>
        <source>Dictionary</source>
        <translation>Diccionario</translation>
    </message>
    <message>
        <source>Whorl dictionaries (*.%1)</source>
        <translation>Diccionarios de Whorl (*.%1)</translation>
    </message>
    <message>
        <source>Use a dictionary</source>
        <translation>Usar un diccionario</translation>
    </message>
    <message>
        <source>The case now keeps the dictionary.</source>
        <translation>El diccionario queda guardado en el caso.</translation>
    </message>
    <message>
        <source>Shipped dictionary</source>
        <translation>Diccionario incluido</translation>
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
        <translation>D&amp;ocumentos</translation>
    </message>
    <message>
        <source>&amp;Report of the investigation…</source>
        <translation>In&amp;forme de la investigación…</translation>
    </message>
    <message>
        <source>Court &amp;chart of this mark…</source>
        <translation>&amp;Lámina demostrativa de esta huella…</translation>
    </message>
    <message>
        <source>This mark at &amp;true size…</source>
        <translation>Esta huella a &amp;tamaño real…</translation>
    </message>
    <message>
        <source>This mark as &amp;ANSI/NIST…</source>
        <translation>Esta huella como A&amp;NSI/NIST…</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>report</source>
        <translation>informe</translation>
    </message>
    <message>
        <source>report-%1</source>
        <translation>informe-%1</translation>
    </message>
    <message>
        <source>Write the court chart</source>
        <translation>Guardar la lámina demostrativa</translation>
    </message>
    <message>
        <source>chart-%1</source>
        <translation>lámina-%1</translation>
    </message>
    <message>
        <source>Write the mark at true size</source>
        <translation>Guardar la huella a tamaño real</translation>
    </message>
    <message>
        <source>true-size-%1</source>
        <translation>tamaño-real-%1</translation>
    </message>
</context>
<context>
    <name>whorl::DocumentWriter</name>
    <message>
        <source>Writing the PDF</source>
        <translation>Creando el PDF</translation>
    </message>
    <message>
        <source>Another PDF is still being written.</source>
        <translation>Todavía se está creando otro PDF.</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>whorl::EnrolQueue</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>whorl::EnrolView</name>
    <message>
        <source>S&amp;witch between prints and cards</source>
        <translation>A&amp;lternar entre impresiones y fichas</translation>
    </message>
    <message>
        <source>Listing files</source>
        <translation>Listando archivos</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Tipo de archivo</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Impresiones</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Car&amp;ds</source>
        <translation>&amp;Fichas</translation>
    </message>
    <message>
        <source>Cards (%L1)</source>
        <translation>Fichas (%L1)</translation>
    </message>
</context>
<context>
    <name>whorl::EvaluateView</name>
    <message>
        <source>&amp;Evaluate…</source>
        <translation>&amp;Evaluar…</translation>
    </message>
    <message>
        <source>E&amp;xport this figure…</source>
        <translation>E&amp;xportar este resultado…</translation>
    </message>
    <message>
        <source>Export &amp;all figures…</source>
        <translation>Exportar &amp;todos los resultados…</translation>
    </message>
    <message>
        <source>Show the &amp;mate or the rival</source>
        <translation>Mostrar la &amp;homóloga o la rival</translation>
    </message>
    <message>
        <source>&amp;Close the pair</source>
        <translation>&amp;Cerrar el par</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Evaluando</translation>
    </message>
    <message>
        <source>Measure searches on samples whose owners you know</source>
        <translation>Mida las búsquedas con muestras de origen conocido</translation>
    </message>
    <message>
        <source>Take the open case&apos;s subjects, or drop manifests of a gallery and of probes, for error rates, curves, and each index&apos;s hit rate. Nothing is enrolled.</source>
        <translation>Tome los sujetos del caso abierto, o suelte manifiestos de una galería y de consultas, para obtener tasas de error, curvas y la tasa de aciertos de cada índice. No se registra nada.</translation>
    </message>
    <message>
        <source>Drop one or two manifests here: a gallery&apos;s, and its probes&apos;.</source>
        <translation>Suelte aquí uno o dos manifiestos: el de una galería y el de sus consultas.</translation>
    </message>
</context>
<context>
    <name>whorl::EvaluationDialog</name>
    <message>
        <source>Search among the open case&apos;s &amp;subjects</source>
        <translation>Buscar entre los &amp;sujetos del caso abierto</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>From the manifests or the files</source>
        <translation>La de los manifiestos o los archivos</translation>
    </message>
    <message>
        <source>The probes are crime-scene &amp;marks</source>
        <translation>Las consultas son &amp;huellas latentes</translation>
    </message>
    <message>
        <source>&amp;Cross-validate: each impression takes its turn in the gallery</source>
        <translation>&amp;Validación cruzada: cada impresión pasa por turno a la galería</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Numbers of references</source>
        <translation>Cantidades de referencias</translation>
    </message>
    <message>
        <source>Base of the reference codes</source>
        <translation>Base de los códigos de referencia</translation>
    </message>
    <message>
        <source>Each manifest is a CSV file with the columns file and subject, and perhaps position and ppi. A probe&apos;s mate is the gallery&apos;s row with the same subject.</source>
        <translation>Cada manifiesto es un archivo CSV con las columnas file y subject y, si se desea, position y ppi. La homóloga de una consulta es la fila de la galería que tiene el mismo sujeto.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>&amp;Resolution (ppi):</source>
        <translation>&amp;Resolución (ppi):</translation>
    </message>
    <message>
        <source>Indexes:</source>
        <translation>Índices:</translation>
    </message>
    <message>
        <source>References (&amp;n):</source>
        <translation>Referencias (&amp;n):</translation>
    </message>
    <message>
        <source>&amp;Base:</source>
        <translation>&amp;Base:</translation>
    </message>
    <message>
        <source>Iris methods:</source>
        <translation>Métodos de iris:</translation>
    </message>
    <message>
        <source>%1 manifest</source>
        <translation>Manifiesto: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Elegir: %1</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Choose a gallery, and either probes or cross-validation.</source>
        <translation>Elija una galería y, además, consultas o validación cruzada.</translation>
    </message>
</context>
<context>
    <name>whorl::ExamineView</name>
    <message>
        <source>Adding to the investigation</source>
        <translation>Añadiendo a la investigación</translation>
    </message>
    <message>
        <source>Removing the mark</source>
        <translation>Eliminando la huella</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Fotografía</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Cotejo</translation>
    </message>
    <message>
        <source>Add &amp;marks…</source>
        <translation>Añadir &amp;huellas…</translation>
    </message>
    <message>
        <source>Choose photographs or scans of marks</source>
        <translation>Elija fotografías o escaneos de huellas</translation>
    </message>
    <message>
        <source>Add &amp;elimination prints…</source>
        <translation>Añadir im&amp;presiones de descarte…</translation>
    </message>
    <message>
        <source>New &amp;investigation…</source>
        <translation>Nueva &amp;investigación…</translation>
    </message>
    <message>
        <source>&amp;Lab practice…</source>
        <translation>&amp;Criterios del laboratorio…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Verify…</source>
        <translation>&amp;Verificar…</translation>
    </message>
    <message>
        <source>Remove this mar&amp;k…</source>
        <translation>&amp;Eliminar esta huella…</translation>
    </message>
    <message>
        <source>&amp;Save the enhanced image…</source>
        <translation>&amp;Guardar la imagen realzada…</translation>
    </message>
    <message>
        <source>&amp;Next mark</source>
        <translation>Huella &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous mark</source>
        <translation>Huella &amp;anterior</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Mark in hand</source>
        <translation>Huella actual</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Known prints are shown only once the analysis is frozen.</source>
        <translation>Las impresiones indubitadas solo se muestran una vez bloqueado el análisis.</translation>
    </message>
    <message>
        <source>New investigation…</source>
        <translation>Nueva investigación…</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Examinar</translation>
    </message>
    <message>
        <source>Wait until the last files have been added.</source>
        <translation>Espere a que terminen de añadirse los últimos archivos.</translation>
    </message>
    <message>
        <source>Choose one person&apos;s elimination prints</source>
        <translation>Elija las impresiones de descarte de una sola persona</translation>
    </message>
    <message>
        <source>Save the enhanced image</source>
        <translation>Guardar la imagen realzada</translation>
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
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Remove mark %1?</source>
        <translation>¿Eliminar la huella %1?</translation>
    </message>
    <message>
        <source>Its analyses, comparisons and conclusions are erased from the case, and its photograph too unless another mark is on that. This cannot be undone.</source>
        <translation>Sus análisis, cotejos y conclusiones se borran del caso, y también su fotografía, salvo que contenga otra huella. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove mark</source>
        <translation>Eliminar la huella</translation>
    </message>
</context>
<context>
    <name>whorl::ExaminerDialogs</name>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Open: the verifier sees this examination</source>
        <translation>Abierta: el verificador ve este examen</translation>
    </message>
    <message>
        <source>Blind: the verifier sees none of it</source>
        <translation>Ciega: el verificador no ve nada de él</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Hacer constar</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1: %2 y %3</translation>
    </message>
    <message>
        <source>This mark is identified as %1&apos;s already.</source>
        <translation>Esta huella ya está identificada como de %1.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>What fell short</source>
        <translation>Qué fue insuficiente</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elija</translation>
    </message>
    <message>
        <source>The mark</source>
        <translation>La huella</translation>
    </message>
    <message>
        <source>The known prints</source>
        <translation>Las impresiones indubitadas</translation>
    </message>
    <message>
        <source>Recorded as %1. It cannot be changed afterwards, only followed by another.</source>
        <translation>Constará a nombre de %1. Después no se puede modificar, solo añadir otra posterior.</translation>
    </message>
    <message>
        <source>Give a reason.</source>
        <translation>Indique un motivo.</translation>
    </message>
    <message>
        <source>Say what fell short.</source>
        <translation>Indique qué fue insuficiente.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Your conclusion on %1 and %2</source>
        <translation>Su conclusión sobre %1 y %2</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Verificador</translation>
    </message>
    <message>
        <source>Give the verifier&apos;s name to hand this window over to them now. Leave it empty, and the request waits in the case for whoever opens it next.</source>
        <translation>Indique el nombre del verificador para cederle ahora esta ventana. Si lo deja vacío, la solicitud queda en el caso, a la espera de quien lo abra después.</translation>
    </message>
    <message>
        <source>The verifier cannot be the examiner who concluded.</source>
        <translation>El verificador no puede ser el perito que emitió la conclusión.</translation>
    </message>
    <message>
        <source>Lab practice</source>
        <translation>Criterios del laboratorio</translation>
    </message>
    <message>
        <source>Shuffle candidate lists, and hide ranks and scores</source>
        <translation>Mostrar los candidatos en orden aleatorio, sin puestos ni puntuaciones</translation>
    </message>
    <message>
        <source>Conclude in five steps, not three</source>
        <translation>Concluir con cinco niveles en lugar de tres</translation>
    </message>
    <message>
        <source>For everyone who works on this case. Conclusions already recorded keep their words.</source>
        <translation>Se aplican a todos los que trabajan en este caso. Las conclusiones ya emitidas conservan su redacción.</translation>
    </message>
    <message>
        <source>New investigation</source>
        <translation>Nueva investigación</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Investigation ID</source>
        <translation>ID de la investigación</translation>
    </message>
    <message>
        <source>Give it an ID.</source>
        <translation>Asígnele un ID.</translation>
    </message>
    <message>
        <source>The case has that investigation already.</source>
        <translation>El caso ya tiene esa investigación.</translation>
    </message>
    <message>
        <source>New exhibit</source>
        <translation>Nuevo indicio</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Procedencia</translation>
    </message>
    <message>
        <source>Give it a reference.</source>
        <translation>Asígnele una referencia.</translation>
    </message>
    <message>
        <source>Add marks</source>
        <translation>Añadir huellas</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>What the mark was found on: choose one, type a new reference, or leave it empty.</source>
        <translation>Indicio en el que se halló la huella: elija uno, escriba una referencia nueva o déjelo vacío.</translation>
    </message>
    <message>
        <source>What the marks in these %1 files were found on: choose one, type a new reference, or leave it empty.</source>
        <translation>Indicio en el que se hallaron las huellas de estos %1 archivos: elija uno, escriba una referencia nueva o déjelo vacío.</translation>
    </message>
    <message>
        <source>Name a person</source>
        <translation>Designar a una persona</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Designar</translation>
    </message>
    <message>
        <source>ID or detail</source>
        <translation>ID o dato</translation>
    </message>
    <message>
        <source>On file</source>
        <translation>Registrados</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Nobody on file matches that.</source>
        <translation>No hay nadie registrado con esos datos.</translation>
    </message>
    <message>
        <source>Elimination prints</source>
        <translation>Impresiones de descarte</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <translation>ID del sujeto</translation>
    </message>
    <message>
        <source>They are compared within this investigation alone, and no other search sees them.</source>
        <translation>Solo se cotejan dentro de esta investigación, y ninguna otra búsqueda las incluye.</translation>
    </message>
    <message>
        <source>Give the person an ID.</source>
        <translation>Asigne un ID a la persona.</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Buscar %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Dedo</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Within %1° of upright, as its steps turn it</source>
        <translation>Hasta %1° de la vertical, tras los giros de sus pasos</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Its mirror image too</source>
        <translation>También su imagen en espejo</translation>
    </message>
    <message>
        <source>The elimination prints, not the people on file</source>
        <translation>Las impresiones de descarte, no las personas registradas</translation>
    </message>
    <message>
        <source>Every print, without the index (slower in a large case)</source>
        <translation>Todas las impresiones, sin índice (más lento en un caso grande)</translation>
    </message>
</context>
<context>
    <name>whorl::ExportDialog</name>
    <message>
        <source>Include &amp;minutiae (Type 9)</source>
        <translation>Incluir las &amp;minucias (tipo 9)</translation>
    </message>
    <message>
        <source>Send fingers at 500 ppi as Type &amp;4, rather than Type 14</source>
        <translation>Enviar los dedos a 500 ppi como tipo &amp;4 en lugar de tipo 14</translation>
    </message>
    <message>
        <source>Compress with &amp;loss: WSQ at 500 ppi, JPEG 2000 at 1000</source>
        <translation>Comprimir con &amp;pérdida: WSQ a 500 ppi, JPEG 2000 a 1000</translation>
    </message>
    <message>
        <source>&amp;Declare accented text as UTF-8 (NBIS cannot read such a file)</source>
        <translation>&amp;Declarar como UTF-8 el texto con tildes o eñes (NBIS no puede leer un archivo así)</translation>
    </message>
    <message>
        <source>Export mark %1</source>
        <translation>Exportar la huella %1</translation>
    </message>
    <message>
        <source>Export subject %1</source>
        <translation>Exportar el sujeto %1</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Type of transaction (TOT):</source>
        <translation>&amp;Tipo de transacción (TOT):</translation>
    </message>
    <message>
        <source>&amp;Your agency (ORI):</source>
        <translation>&amp;Su organismo (ORI):</translation>
    </message>
    <message>
        <source>&amp;Receiving agency (DAI):</source>
        <translation>Organismo &amp;receptor (DAI):</translation>
    </message>
    <message>
        <source>The file follows ANSI/NIST-ITL, and is not checked against EBTS or any other agency&apos;s profile.</source>
        <translation>El archivo sigue la norma ANSI/NIST-ITL; no se comprueba que cumpla EBTS ni el perfil de ningún otro organismo.</translation>
    </message>
    <message>
        <source>The receiving agency gives you all three codes. The case remembers them, and numbers each file.</source>
        <translation>El organismo receptor le proporciona los tres códigos. El caso los recuerda y numera cada archivo.</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>&amp;Prints:</source>
        <translation>&amp;Impresiones:</translation>
    </message>
</context>
<context>
    <name>whorl::FeatureExport</name>
    <message>
        <source>Export features</source>
        <translation>Exportar características</translation>
    </message>
    <message>
        <source>%1-features</source>
        <translation>%1-características</translation>
    </message>
    <message>
        <source>All features (*.json)</source>
        <translation>Todas las características (*.json)</translation>
    </message>
    <message>
        <source>ISO 19794-2 minutiae (*.iso)</source>
        <translation>Minucias ISO 19794-2 (*.iso)</translation>
    </message>
    <message>
        <source>ANSI 378 minutiae (*.ansi)</source>
        <translation>Minucias ANSI 378 (*.ansi)</translation>
    </message>
    <message>
        <source>NBIS minutiae (*.xyt)</source>
        <translation>Minucias NBIS (*.xyt)</translation>
    </message>
    <message>
        <source>Picture with overlay (*.png)</source>
        <translation>Imagen con capas (*.png)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>whorl::FigureSaver</name>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>These figures, for a spreadsheet (*.csv)</source>
        <translation>Estos resultados, para hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>All plots and tables (*.pdf)</source>
        <translation>Todas las gráficas y tablas (*.pdf)</translation>
    </message>
    <message>
        <source>This plot (*.svg)</source>
        <translation>Esta gráfica (*.svg)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Export everything to a folder</source>
        <translation>Exportar todo a una carpeta</translation>
    </message>
    <message>
        <source>Replace the figures in %1?</source>
        <translation>¿Reemplazar los resultados de %1?</translation>
    </message>
    <message>
        <source>The folder holds an earlier export.</source>
        <translation>La carpeta contiene una exportación anterior.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Wrote the CSV, SVG and PDF files to %1.</source>
        <translation>Los archivos CSV, SVG y PDF se guardaron en %1.</translation>
    </message>
</context>
<context>
    <name>whorl::FiguresPanel</name>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Table of figures</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>Plots and tables</source>
        <translation>Gráficas y tablas</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>No hay datos.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>TABLES</source>
        <translation>TABLAS</translation>
    </message>
    <message>
        <source>PLOTS</source>
        <translation>GRÁFICAS</translation>
    </message>
</context>
<context>
    <name>whorl::GalleryView</name>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Impr.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Sujetos</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Eliminando</translation>
    </message>
    <message>
        <source>Exporting features</source>
        <translation>Exportando características</translation>
    </message>
    <message>
        <source>Filter by ID or detail</source>
        <translation>Filtrar por ID o dato</translation>
    </message>
    <message>
        <source>Filter subjects</source>
        <translation>Filtrar sujetos</translation>
    </message>
    <message>
        <source>No subject matches.</source>
        <translation>Ningún sujeto cumple el filtro.</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet</source>
        <translation>Aún no hay nadie registrado</translation>
    </message>
    <message>
        <source>Enrol some prints, and their subjects appear here.</source>
        <translation>Registre algunas impresiones y sus sujetos aparecerán aquí.</translation>
    </message>
    <message>
        <source>&amp;Find a subject</source>
        <translation>&amp;Localizar un sujeto</translation>
    </message>
    <message>
        <source>&amp;Search with this print</source>
        <translation>&amp;Buscar con esta impresión</translation>
    </message>
    <message>
        <source>Compare &amp;codecs on this print</source>
        <translation>Comparar &amp;códecs con esta impresión</translation>
    </message>
    <message>
        <source>Export f&amp;eatures…</source>
        <translation>Ex&amp;portar características…</translation>
    </message>
    <message>
        <source>Correct the &amp;iris&apos;s outline…</source>
        <translation>Corregir el contorno del &amp;iris…</translation>
    </message>
    <message>
        <source>The iris was encoded again.</source>
        <translation>El iris se codificó de nuevo.</translation>
    </message>
    <message>
        <source>E&amp;xport subject…</source>
        <translation>E&amp;xportar sujeto…</translation>
    </message>
    <message>
        <source>Subject&apos;s prints at &amp;true size…</source>
        <translation>Impresiones del sujeto a &amp;tamaño real…</translation>
    </message>
    <message>
        <source>Write the prints at true size</source>
        <translation>Guardar las impresiones a tamaño real</translation>
    </message>
    <message>
        <source>Remove &amp;print…</source>
        <translation>&amp;Eliminar impresión…</translation>
    </message>
    <message>
        <source>&amp;Remove subject…</source>
        <translation>Eliminar &amp;sujeto…</translation>
    </message>
    <message>
        <source>Subjects: %L1</source>
        <translation>Sujetos: %L1</translation>
    </message>
    <message>
        <source>Matching: %L1</source>
        <translation>Encontrados: %L1</translation>
    </message>
    <message>
        <source>Remove this print of %1 (%2, from %3)?</source>
        <translation>¿Eliminar esta impresión de %1 (%2, de %3)?</translation>
    </message>
    <message>
        <source>It is no longer listed or searched, but stays on its card&apos;s scan until the card&apos;s last print is removed. This cannot be undone.</source>
        <translation>Deja de listarse y de buscarse, pero permanece en el escaneo de su ficha hasta que se elimine la última impresión de esta. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Its original and features are erased from the case. This cannot be undone.</source>
        <translation>Su original y sus características se borran del caso. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove print</source>
        <translation>Eliminar la impresión</translation>
    </message>
    <message>
        <source>Remove subject %1?</source>
        <translation>¿Eliminar el sujeto %1?</translation>
    </message>
    <message>
        <source>All their prints (%1) and details are erased from the case. This cannot be undone.</source>
        <translation>Todas sus impresiones (%1) y sus datos se borran del caso. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove subject</source>
        <translation>Eliminar el sujeto</translation>
    </message>
    <message>
        <source>Prints removed: %L1.</source>
        <translation>Impresiones eliminadas: %L1.</translation>
    </message>
</context>
<context>
    <name>whorl::HistoryFilters</name>
    <message>
        <source>Only from</source>
        <translation>Solo desde</translation>
    </message>
    <message>
        <source>Find a subject, mark, file or hash</source>
        <translation>Buscar sujeto, huella, archivo o hash</translation>
    </message>
    <message>
        <source>Find in the history</source>
        <translation>Buscar en el historial</translation>
    </message>
    <message>
        <source>Only some days</source>
        <translation>Solo algunos días</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>Any operator</source>
        <translation>Cualquier operador</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Any action</source>
        <translation>Cualquier acción</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Any investigation</source>
        <translation>Toda investigación</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
</context>
<context>
    <name>whorl::HistoryView</name>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Fecha y hora (UTC)</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Qué se hizo</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Registro de auditoría</translation>
    </message>
    <message>
        <source>&amp;Check case</source>
        <translation>&amp;Comprobar el caso</translation>
    </message>
    <message>
        <source>Check against a recorded &amp;hash…</source>
        <translation>Comprobar con un &amp;hash anotado…</translation>
    </message>
    <message>
        <source>&amp;Export these entries…</source>
        <translation>&amp;Exportar estas entradas…</translation>
    </message>
    <message>
        <source>&amp;Reopen this search</source>
        <translation>&amp;Reabrir esta búsqueda</translation>
    </message>
    <message>
        <source>Checking the case</source>
        <translation>Comprobando el caso</translation>
    </message>
    <message>
        <source>Exporting the history</source>
        <translation>Exportando el historial</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Ninguna entrada cumple el filtro.</translation>
    </message>
    <message>
        <source>Damage found</source>
        <translation>Se hallaron daños</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>history</source>
        <translation>historial</translation>
    </message>
    <message>
        <source>For a spreadsheet (*.csv)</source>
        <translation>Para hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>For printing (*.pdf)</source>
        <translation>Para imprimir (*.pdf)</translation>
    </message>
    <message>
        <source>Entries written to %1: %2.</source>
        <translation>Entradas guardadas en %1: %2.</translation>
    </message>
    <message>
        <source>Check against a recorded hash</source>
        <translation>Comprobar con un hash anotado</translation>
    </message>
    <message>
        <source>The audit chain&apos;s head, from an earlier check, report or backup:</source>
        <translation>Hash final de la cadena de auditoría, tomado de una comprobación, un informe o una copia de seguridad anterior:</translation>
    </message>
    <message>
        <source>Entry %1, by account %2 on %3. Hash %4</source>
        <translation>Entrada %1, de la cuenta %2 en el equipo %3. Hash %4</translation>
    </message>
    <message>
        <source>✓ The case was whole at %1 UTC. Originals: %L2. Templates: %L3. Audit entries: %L4.
The last entry&apos;s hash: %5</source>
        <translation>✓ El caso estaba íntegro el %1 UTC. Originales: %L2. Plantillas: %L3. Entradas de auditoría: %L4.
Hash de la última entrada: %5</translation>
    </message>
    <message>
        <source>The case is damaged. Keep this file as it is, and work from a backup.</source>
        <translation>El caso está dañado. Conserve este archivo tal como está y trabaje con una copia de seguridad.</translation>
    </message>
    <message>
        <source>The recorded hash is that of entry %1, so the history up to there is unchanged.</source>
        <translation>El hash anotado es el de la entrada %1, así que el historial no ha cambiado hasta ese punto.</translation>
    </message>
    <message>
        <source>The check found damage: see History.</source>
        <translation>La comprobación halló daños: consulte el Historial.</translation>
    </message>
</context>
<context>
    <name>whorl::ImageViewer</name>
    <message>
        <source>&amp;Export features…</source>
        <translation>&amp;Exportar características…</translation>
    </message>
    <message>
        <source>&amp;Resolution, page or raw size…</source>
        <translation>&amp;Resolución, página o tamaño en bruto…</translation>
    </message>
    <message>
        <source>Treat as a &amp;mark</source>
        <translation>Tratar como &amp;huella latente</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>No features: %1</source>
        <translation>Sin características: %1</translation>
    </message>
    <message>
        <source>%L1 ppi · Quality %2 · Minutiae: %3 · %4</source>
        <translation>%L1 ppi · Calidad %2 · Minucias: %3 · %4</translation>
    </message>
</context>
<context>
    <name>whorl::InboxPanel</name>
    <message>
        <source>Hits</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Show &amp;examined and dismissed hits too</source>
        <translation>Mostrar &amp;también las alertas examinadas y desestimadas</translation>
    </message>
    <message>
        <source>E&amp;xamine</source>
        <translation>E&amp;xaminar</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Bandeja</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Is like</source>
        <translation>Se parece a</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Found (UTC)</source>
        <translation>Hallada (UTC)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Searching the unsolved marks…</source>
        <translation>Buscando las huellas sin resolver…</translation>
    </message>
    <message>
        <source>No hit is waiting. Unsolved marks are searched against each new enrolment, and against each other.</source>
        <translation>No hay alertas en espera. Las huellas sin resolver se comparan con cada nueva impresión registrada y entre sí.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Desestimar</translation>
    </message>
    <message>
        <source>A hit is a lead, and its score is not a probability. Dismissing it excludes nobody.</source>
        <translation>Una alerta es una pista, y su puntuación no es una probabilidad. Desestimarla no excluye a nadie.</translation>
    </message>
    <message>
        <source>Mark %1 of investigation %2</source>
        <translation>Huella %1 de la investigación %2</translation>
    </message>
</context>
<context>
    <name>whorl::InboxWatcher</name>
    <message>
        <source>Likely hits of unsolved marks: %1. See the inbox, in Examine.</source>
        <translation>Alertas de posible coincidencia en huellas sin resolver: %1. Consulte la bandeja, en Peritaje.</translation>
    </message>
    <message>
        <source>In&amp;box (%1)</source>
        <translation>&amp;Bandeja (%1)</translation>
    </message>
    <message>
        <source>In&amp;box</source>
        <translation>&amp;Bandeja</translation>
    </message>
</context>
<context>
    <name>whorl::IndexChoice</name>
    <message>
        <source>&amp;Index</source>
        <translation>Índ&amp;ice</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automático</translation>
    </message>
    <message>
        <source>&amp;None: compare everything</source>
        <translation>&amp;Ninguno: comparar todo</translation>
    </message>
    <message>
        <source>No index</source>
        <translation>Sin índice</translation>
    </message>
    <message>
        <source>&amp;Reference codes</source>
        <translation>Códigos de &amp;referencia</translation>
    </message>
    <message>
        <source>&amp;Hashing</source>
        <translation>&amp;Hashing</translation>
    </message>
    <message>
        <source>The index&apos;s &amp;usual share of the gallery</source>
        <translation>La &amp;proporción de la galería que suele usar el índice</translation>
    </message>
    <message>
        <source>At most %1%</source>
        <translation>Como máximo, el %1%</translation>
    </message>
    <message>
        <source>&amp;Build an index…</source>
        <translation>&amp;Crear un índice…</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>What picks the prints to compare. Automatic compares everything while that is quick.</source>
        <translation>Determina qué impresiones se comparan. «Automático» las compara todas mientras resulte rápido.</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2%</translation>
    </message>
</context>
<context>
    <name>whorl::IndexDialog</name>
    <message>
        <source>W&amp;hiten the features first</source>
        <translation>&amp;Blanquear primero las características</translation>
    </message>
    <message>
        <source>Build an index</source>
        <translation>Crear un índice</translation>
    </message>
    <message>
        <source>Building the index</source>
        <translation>Creando el índice</translation>
    </message>
    <message>
        <source>Index to build</source>
        <translation>Índice que se crea</translation>
    </message>
    <message>
        <source>The default index</source>
        <translation>El índice predeterminado</translation>
    </message>
    <message>
        <source>Reference codes</source>
        <translation>Códigos de referencia</translation>
    </message>
    <message>
        <source>Hashing</source>
        <translation>Hashing</translation>
    </message>
    <message>
        <source>It has no settings, and a large case builds it by itself.</source>
        <translation>No tiene ajustes, y en un caso grande se crea solo.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Removed. A search that needs it builds it again.</source>
        <translation>Eliminado. Si una búsqueda lo necesita, lo creará de nuevo.</translation>
    </message>
    <message>
        <source>Variance of their scores</source>
        <translation>Varianza de sus puntuaciones</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Envolvente convexa</translation>
    </message>
    <message>
        <source>Half the gallery</source>
        <translation>La mitad de la galería</translation>
    </message>
    <message>
        <source>&amp;References (n):</source>
        <translation>&amp;Referencias (n):</translation>
    </message>
    <message>
        <source>&amp;Levels of a score (b):</source>
        <translation>&amp;Niveles de una puntuación (b):</translation>
    </message>
    <message>
        <source>&amp;Picked by:</source>
        <translation>&amp;Elegidas por:</translation>
    </message>
    <message>
        <source>Retrieve within &amp;distance (t):</source>
        <translation>Recuperar hasta la &amp;distancia (t):</translation>
    </message>
    <message>
        <source>&amp;Tables:</source>
        <translation>&amp;Tablas:</translation>
    </message>
    <message>
        <source>Hashes in a &amp;key:</source>
        <translation>&amp;Hashes por clave:</translation>
    </message>
    <message>
        <source>&amp;Width of a step (w):</source>
        <translation>&amp;Ancho del paso (w):</translation>
    </message>
    <message>
        <source>In the case: %1</source>
        <translation>En el caso: %1</translation>
    </message>
    <message>
        <source>The case does not have this index yet.</source>
        <translation>El caso aún no tiene este índice.</translation>
    </message>
    <message>
        <source>Working… Close stops it.</source>
        <translation>En curso… «Cerrar» lo detiene.</translation>
    </message>
</context>
<context>
    <name>whorl::IrisDialog</name>
    <message>
        <source>No iris found</source>
        <translation>No se encontró ningún iris</translation>
    </message>
    <message>
        <source>Outline placed by hand</source>
        <translation>Contorno colocado a mano</translation>
    </message>
    <message>
        <source>Correct the iris&apos;s outline</source>
        <translation>Corregir el contorno del iris</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Use this outline</source>
        <translation>Usar este contorno</translation>
    </message>
    <message>
        <source>&amp;Find it automatically</source>
        <translation>&amp;Detectarlo automáticamente</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Drag a circle&apos;s edge to size it, its inside to move it, and the squares to fit the lids. What is hatched is not compared.</source>
        <translation>Arrastre el borde de un círculo para cambiar su tamaño, su interior para moverlo y los cuadrados para ajustar los párpados. La zona rayada no se compara.</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Pupila</translation>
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
        <translation>radio</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>whorl::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>Cancelar: %1</translation>
    </message>
</context>
<context>
    <name>whorl::KeysDialog</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>On a print</source>
        <translation>Sobre una impresión</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Zoom en el puntero</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Drag (right button while marking up), or arrow keys</source>
        <translation>Arrastrar (con el botón derecho durante el marcado) o teclas de flecha</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Shift+drag, or Shift+wheel</source>
        <translation>Shift+arrastrar o Shift+rueda</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Move the cross, where points can be placed</source>
        <translation>Mover la cruz, donde se pueden colocar puntos</translation>
    </message>
    <message>
        <source>Arrow keys; Shift finely, Ctrl far</source>
        <translation>Flechas; Shift con precisión, Ctrl lejos</translation>
    </message>
    <message>
        <source>From point to point</source>
        <translation>De punto en punto</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Inicio, Fin</translation>
    </message>
    <message>
        <source>Click, or hold to drag</source>
        <translation>Hacer clic, o mantener para arrastrar</translation>
    </message>
    <message>
        <source>Enter, Shift+Enter</source>
        <translation>Enter, Shift+Enter</translation>
    </message>
</context>
<context>
    <name>whorl::LayoutDialog</name>
    <message>
        <source>The whole card</source>
        <translation>La ficha entera</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Draw a layout</source>
        <translation>Dibujar un modelo</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>La página</translation>
    </message>
    <message>
        <source>Parts of the card</source>
        <translation>Partes de la ficha</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Nombre del modelo</translation>
    </message>
    <message>
        <source>&amp;Turn the page</source>
        <translation>&amp;Girar la página</translation>
    </message>
    <message>
        <source>&amp;Erase this box</source>
        <translation>&amp;Borrar este recuadro</translation>
    </message>
    <message>
        <source>Turn the page upright. Then drag a box around each part, along its printed lines; skip the blocks that this form lacks.</source>
        <translation>Gire la página hasta que quede derecha. Después trace un recuadro alrededor de cada parte, sobre sus líneas impresas; omita las casillas que este formulario no tenga.</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move a cross, Shift+Enter starts a box, and Enter ends it.</source>
        <translation>Con el teclado: las flechas mueven una cruz, Shift+Enter empieza un recuadro y Enter lo termina.</translation>
    </message>
    <message>
        <source>Reading the page…</source>
        <translation>Leyendo la página…</translation>
    </message>
    <message>
        <source>this scan has no resolution, which a layout&apos;s size comes from; give that first, under Resolution and layout</source>
        <translation>este escaneo no indica su resolución, de la que depende el tamaño del modelo; indíquela primero en «Resolución y modelo»</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>⚠ Not saved: %1.</source>
        <translation>⚠ No se guardó: %1.</translation>
    </message>
    <message>
        <source>Discard this layout?</source>
        <translation>¿Descartar este modelo?</translation>
    </message>
    <message>
        <source>Its boxes have not been saved.</source>
        <translation>Sus recuadros no se han guardado.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>draw the whole card first</source>
        <translation>dibuje primero la ficha entera</translation>
    </message>
</context>
<context>
    <name>whorl::LineupPanel</name>
    <message>
        <source>Compared %L1 of %L2 prints.</source>
        <translation>Impresiones comparadas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Shuffled, without scores.</source>
        <translation>En orden aleatorio, sin puntuaciones.</translation>
    </message>
    <message>
        <source>A score is not a probability.</source>
        <translation>Una puntuación no es una probabilidad.</translation>
    </message>
    <message>
        <source>Someone who is not listed is not excluded.</source>
        <translation>Quien no figura en la lista no queda excluido.</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(eliminado)</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin coincidencia</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Pares: %1</translation>
    </message>
    <message>
        <source>★ Notable</source>
        <translation>★ Destacada</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En espejo</translation>
    </message>
    <message>
        <source>Known prints</source>
        <translation>Impresiones indubitadas</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Cotejar con</translation>
    </message>
    <message>
        <source>Nobody to compare with yet</source>
        <translation>Aún no hay con quién cotejar</translation>
    </message>
    <message>
        <source>Search %1 · %2</source>
        <translation>Búsqueda %1 · %2</translation>
    </message>
    <message>
        <source>No candidates.</source>
        <translation>No hay candidatos.</translation>
    </message>
    <message>
        <source>This person has no prints on file.</source>
        <translation>Esta persona no tiene impresiones registradas.</translation>
    </message>
</context>
<context>
    <name>whorl::LinkedPanes</name>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
</context>
<context>
    <name>whorl::MainWindow</name>
    <message>
        <source>A workbench for fingerprint examiners.</source>
        <translation>Estación de trabajo para peritos en dactiloscopia.</translation>
    </message>
    <message>
        <source>Make a case of generated prints, unless CASE exists, and search it.</source>
        <translation>Crea un caso con impresiones generadas, salvo que CASE exista, y busca en él.</translation>
    </message>
    <message>
        <source>The .whorl file to open.</source>
        <translation>Archivo .whorl que se abre.</translation>
    </message>
    <message>
        <source>There is no display for the window. In a terminal, use whorl-cli.</source>
        <translation>No hay pantalla para la ventana. En un terminal, use whorl-cli.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Peritaje</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (solo lectura)</translation>
    </message>
    <message>
        <source>Read-only case</source>
        <translation>Caso de solo lectura</translation>
    </message>
    <message>
        <source>Investigation: %1</source>
        <translation>Investigación: %1</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>Operador: %1</translation>
    </message>
    <message>
        <source>Stop enrolling?</source>
        <translation>¿Dejar de registrar?</translation>
    </message>
    <message>
        <source>The prints enrolled so far stay in the case.</source>
        <translation>Las impresiones ya registradas permanecen en el caso.</translation>
    </message>
    <message>
        <source>Stop enrolling</source>
        <translation>Dejar de registrar</translation>
    </message>
    <message>
        <source>This case is read-only, so nothing can be enrolled.</source>
        <translation>Este caso es de solo lectura, así que no se puede registrar nada.</translation>
    </message>
    <message>
        <source>Make or open a case first, then drop the files again.</source>
        <translation>Primero cree o abra un caso y después vuelva a soltar los archivos.</translation>
    </message>
    <message>
        <source>About Whorl</source>
        <translatorcomment>Model-translated: made by a language model, and not reviewed by a native-speaking examiner.</translatorcomment>
        <translation>Acerca de Whorl</translation>
    </message>
    <message>
        <source>Whorl %1

A workbench for fingerprint examiners. It lists candidates; the examiner concludes.</source>
        <translation>Whorl %1

Estación de trabajo para peritos en dactiloscopia. El programa presenta candidatos; el perito concluye.</translation>
    </message>
    <message>
        <source>It uses Qt and other libraries under the LGPL and other licences. The German and Spanish texts were translated by an AI model.</source>
        <translation>Usa Qt y otras bibliotecas bajo la LGPL y otras licencias. Los textos en alemán y en español fueron traducidos por un modelo de IA.</translation>
    </message>
    <message>
        <source>Third-party &amp;licences</source>
        <translation>&amp;Licencias de terceros</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Marks, searches and elimination prints belong to (choose, or type a new ID):</source>
        <translation>Las huellas, las búsquedas y las impresiones de descarte pertenecen a (elija, o escriba un ID nuevo):</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>The name that the history records for you:</source>
        <translation>Nombre con el que usted constará en el historial:</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>Capa&amp;s</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Herra&amp;mientas</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Open a &amp;recent case</source>
        <translation>Abrir un caso &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Forget these</source>
        <translation>&amp;Vaciar esta lista</translation>
    </message>
    <message>
        <source>&amp;Investigation…</source>
        <translation>&amp;Investigación…</translation>
    </message>
    <message>
        <source>O&amp;perator&apos;s name…</source>
        <translation>Nombre del &amp;operador…</translation>
    </message>
    <message>
        <source>Cancel the &amp;work under way</source>
        <translation>Cancelar la &amp;tarea en curso</translation>
    </message>
    <message>
        <source>Dis&amp;miss the messages</source>
        <translation>Cerrar los &amp;mensajes</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Idio&amp;ma</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>El idioma del sistema</translation>
    </message>
    <message>
        <source>Close Whorl and start it again to change the language.</source>
        <translation>Cierre Whorl y vuelva a abrirlo para cambiar de idioma.</translation>
    </message>
    <message>
        <source>&amp;Look at an image…</source>
        <translation>Ver una &amp;imagen…</translation>
    </message>
    <message>
        <source>Look at an image</source>
        <translation>Ver una imagen</translation>
    </message>
    <message>
        <source>Look at an &amp;ANSI/NIST file…</source>
        <translation>Ver un archivo &amp;ANSI/NIST…</translation>
    </message>
    <message>
        <source>&amp;Convert or compress an image…</source>
        <translation>&amp;Convertir o comprimir una imagen…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Teclado y ratón</translation>
    </message>
    <message>
        <source>&amp;About Whorl</source>
        <translatorcomment>Model-translated: made by a language model, and not reviewed by a native-speaking examiner.</translatorcomment>
        <translation>&amp;Acerca de Whorl</translation>
    </message>
</context>
<context>
    <name>whorl::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>A&amp;delante</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Not on this page. The contents list the pages that have it.</source>
        <translation>No está en esta página. El contenido muestra las páginas que lo tienen.</translation>
    </message>
</context>
<context>
    <name>whorl::MarksTable</name>
    <message>
        <source>To verify, blind</source>
        <translation>Por verificar, a ciegas</translation>
    </message>
    <message>
        <source>%1 of %2 impressions seen</source>
        <translation>Impresiones vistas: %1 de %2</translation>
    </message>
    <message>
        <source>Blind verification</source>
        <translation>Verificación ciega</translation>
    </message>
    <message>
        <source>Needs a scale</source>
        <translation>Falta la escala</translation>
    </message>
    <message>
        <source>To analyse</source>
        <translation>Por analizar</translation>
    </message>
    <message>
        <source>Being analysed</source>
        <translation>En análisis</translation>
    </message>
    <message>
        <source>Identified</source>
        <translation>Identificada</translation>
    </message>
    <message>
        <source>Marks and people</source>
        <translation>Huellas y personas</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Elimination only</source>
        <translation>Solo para descarte</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(eliminado)</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Sin designar</translation>
    </message>
    <message>
        <source>Searches: %1</source>
        <translation>Búsquedas: %1</translation>
    </message>
    <message>
        <source>No marks</source>
        <translation>No hay huellas</translation>
    </message>
</context>
<context>
    <name>whorl::MatchPanes</name>
    <message>
        <source>This print has been removed from the case.</source>
        <translation>Esta impresión se ha eliminado del caso.</translation>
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
        <translation>%1 píxeles</translation>
    </message>
</context>
<context>
    <name>whorl::MethodMenu</name>
    <message>
        <source>&amp;Irises and fusion</source>
        <translation>Iris &amp;y fusión</translation>
    </message>
    <message>
        <source>Fuse by: %1</source>
        <translation>Fusionar por: %1</translation>
    </message>
    <message>
        <source>Narrow by colour</source>
        <translation>Acotar por color</translation>
    </message>
    <message>
        <source>Compare an iris only with this many that are nearest in colour:</source>
        <translation>Comparar cada iris solo con esta cantidad de iris, los más próximos en color:</translation>
    </message>
    <message>
        <source>Only the %L1 nearest in colour</source>
        <translation>Solo los %L1 más próximos en color</translation>
    </message>
    <message>
        <source>Narrow by colour…</source>
        <translation>Acotar por color…</translation>
    </message>
</context>
<context>
    <name>whorl::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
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
        <translation>Trabajo realizado</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>Hallada en</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Procedencia</translation>
    </message>
    <message>
        <source>Drop photographs or scans of marks here</source>
        <translation>Suelte aquí fotografías o escaneos de huellas</translation>
    </message>
    <message>
        <source>They are kept exactly as they are. A photograph needs no resolution: you set the scale from its ruler.</source>
        <translation>Se conservan exactamente como están. Una fotografía no necesita resolución: usted fija la escala con su testigo métrico.</translation>
    </message>
    <message>
        <source>Particulars</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>&amp;Name a person…</source>
        <translation>&amp;Designar a una persona…</translation>
    </message>
    <message>
        <source>No &amp;longer name this person</source>
        <translation>&amp;Retirar la designación de esta persona</translation>
    </message>
    <message>
        <source>New &amp;exhibit…</source>
        <translation>Nuevo &amp;indicio…</translation>
    </message>
    <message>
        <source>&amp;Remove this exhibit</source>
        <translation>&amp;Eliminar este indicio</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>Cotejar %1</translation>
    </message>
    <message>
        <source>Examine %1</source>
        <translation>Examinar %1</translation>
    </message>
</context>
<context>
    <name>whorl::PairEditor</name>
    <message>
        <source>Overlay: mark blue, print orange</source>
        <translation>Superposición: huella en azul, impresión en naranja</translation>
    </message>
    <message>
        <source>Flicker: the known print</source>
        <translation>Alternancia: la impresión indubitada</translation>
    </message>
    <message>
        <source>Flicker: the mark</source>
        <translation>Alternancia: la huella</translation>
    </message>
</context>
<context>
    <name>whorl::PairingPanes</name>
    <message>
        <source>Mark</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Known print</source>
        <translation>Impresión indubitada</translation>
    </message>
</context>
<context>
    <name>whorl::ParticularsForm</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
</context>
<context>
    <name>whorl::PatchPanel</name>
    <message>
        <source>Atoms of the patch</source>
        <translation>Átomos del parche</translation>
    </message>
    <message>
        <source>Click the print to see the atoms and coefficients that a sparse codec used there.</source>
        <translation>Haga clic en la impresión para ver los átomos y coeficientes que un códec Sparse usó en ese lugar.</translation>
    </message>
    <message>
        <source>%1, edge pixels packed from (%2, %3). Atoms: %4. Bits: %5.</source>
        <translation>%1, píxeles del borde agrupados desde (%2, %3). Átomos: %4. Bits: %5.</translation>
    </message>
    <message>
        <source>%1, patch at (%2, %3). Atoms: %4. Bits: %5.</source>
        <translation>%1, parche en (%2, %3). Átomos: %4. Bits: %5.</translation>
    </message>
    <message>
        <source>Basis: %1.</source>
        <translation>Base: %1.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The patch in the original</source>
        <translation>El parche en el original</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Decodificado</translation>
    </message>
    <message>
        <source>The patch in the reconstruction</source>
        <translation>El parche en la reconstrucción</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>What the atoms are added to</source>
        <translation>Aquello a lo que se suman los átomos</translation>
    </message>
    <message>
        <source>Atom %1, with its coefficient in grey levels</source>
        <translation>Átomo %1, con su coeficiente en niveles de gris</translation>
    </message>
</context>
<context>
    <name>whorl::PatternDialog</name>
    <message>
        <source>⚠ Does not fit</source>
        <translation>⚠ No se ajusta</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>La del archivo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>Add a folder by its file names</source>
        <translation>Añadir una carpeta por sus nombres de archivo</translation>
    </message>
    <message>
        <source>Listing the folder…</source>
        <translation>Listando la carpeta…</translation>
    </message>
    <message>
        <source>Add the folder %1 by its file names</source>
        <translation>Añadir la carpeta %1 por sus nombres de archivo</translation>
    </message>
    <message>
        <source>What each file would become</source>
        <translation>Cómo quedaría cada archivo</translation>
    </message>
    <message>
        <source>&amp;Add to the queue</source>
        <translation>&amp;Añadir a la cola</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Patrón:</translation>
    </message>
    <message>
        <source>Use {subject}, {position} and {ppi}; * for any other text, and / for subfolders.</source>
        <translation>Use {subject}, {position} y {ppi}; * para cualquier otro texto y / para las subcarpetas.</translation>
    </message>
    <message>
        <source>Files that fit: %L1 · Subjects: %L2 · Left out: %L3</source>
        <translation>Archivos que se ajustan: %L1 · Sujetos: %L2 · Omitidos: %L3</translation>
    </message>
</context>
<context>
    <name>whorl::PhotographStage</name>
    <message>
        <source>Length on the ruler</source>
        <translation>Longitud en el testigo métrico</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Fotografía</translation>
    </message>
    <message>
        <source>Type the length between the two ticks, then press Enter. Either can still be dragged.</source>
        <translation>Escriba la longitud entre las dos divisiones y pulse Enter. Aún puede arrastrar cualquiera de ellas.</translation>
    </message>
    <message>
        <source>Scale from the &amp;ruler</source>
        <translation>Escala por &amp;testigo métrico</translation>
    </message>
    <message>
        <source>Click two ticks on the ruler, as far apart as you can. The wheel zooms; the right button pans.</source>
        <translation>Haga clic en dos divisiones del testigo métrico, lo más alejadas posible. La rueda amplía; el botón derecho desplaza.</translation>
    </message>
    <message>
        <source>&amp;Crop marks</source>
        <translation>&amp;Recortar huellas</translation>
    </message>
    <message>
        <source>Drag a box around each mark. Click a box to take up its mark, and drag a corner to adjust it.</source>
        <translation>Trace un recuadro alrededor de cada huella. Haga clic en uno para pasar a su huella y arrastre una esquina para ajustarlo.</translation>
    </message>
    <message>
        <source>&amp;Uncrop</source>
        <translation>&amp;Quitar el recorte</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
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
        <translation>pulg</translation>
    </message>
    <message>
        <source>ppi, if it is known</source>
        <translation>ppi, si se conocen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Or type</source>
        <translation>O escriba</translation>
    </message>
    <message>
        <source>&amp;Set the scale</source>
        <translation>&amp;Fijar la escala</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>This mark came as minutiae, without an image.</source>
        <translation>Esta huella llegó como minucias, sin imagen.</translation>
    </message>
    <message>
        <source>%1
%2 × %3 pixels</source>
        <translation>%1
%2 × %3 píxeles</translation>
    </message>
    <message>
        <source>Click two ticks on the ruler first.</source>
        <translation>Haga clic primero en dos divisiones del testigo métrico.</translation>
    </message>
    <message>
        <source>Added mark %1.</source>
        <translation>Se añadió la huella %1.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
</context>
<context>
    <name>whorl::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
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
        <translation>Impresión</translation>
    </message>
    <message>
        <source>Turned %1° right</source>
        <translation>Girada %1° a la derecha</translation>
    </message>
    <message>
        <source>Turned %1° left</source>
        <translation>Girada %1° a la izquierda</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En espejo</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>En negativo</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>Realzada</translation>
    </message>
    <message>
        <source>Minutiae only, no image</source>
        <translation>Solo minucias, sin imagen</translation>
    </message>
    <message>
        <source>Scale unknown</source>
        <translation>Escala desconocida</translation>
    </message>
    <message>
        <source>Pores not resolvable below %1 ppi</source>
        <translation>Los poros no se distinguen por debajo de %1 ppi</translation>
    </message>
    <message>
        <source>Enter lets go</source>
        <translation>Enter suelta</translation>
    </message>
    <message>
        <source>Enter clicks, Shift+Enter holds to drag</source>
        <translation>Enter hace clic, Shift+Enter mantiene para arrastrar</translation>
    </message>
    <message>
        <source>Shift+arrows move finely, Home and End by points</source>
        <translation>Shift+flechas mueven con precisión; Inicio y Fin, por puntos</translation>
    </message>
</context>
<context>
    <name>whorl::PrintChooser</name>
    <message>
        <source>Every finger</source>
        <translation>Todos los dedos</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Subjects to take</source>
        <translation>Sujetos que se incluyen</translation>
    </message>
    <message>
        <source>Where the prints come from</source>
        <translation>Procedencia de las impresiones</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Archivos y carpetas</translation>
    </message>
    <message>
        <source>The case&apos;s gallery</source>
        <translation>La galería del caso</translation>
    </message>
    <message>
        <source>Files and folders to take</source>
        <translation>Archivos y carpetas que se incluyen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Añadir una carpeta</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Filter by ID or detail</source>
        <translation>Filtrar por ID o dato</translation>
    </message>
    <message>
        <source>Filter subjects</source>
        <translation>Filtrar sujetos</translation>
    </message>
    <message>
        <source>Finger</source>
        <translation>Dedo</translation>
    </message>
    <message>
        <source>No subject matches.</source>
        <translation>Ningún sujeto cumple el filtro.</translation>
    </message>
    <message>
        <source>Select some subjects, or none to take all that the filter finds.</source>
        <translation>Seleccione algunos sujetos, o ninguno para incluir todos los que cumplan el filtro.</translation>
    </message>
</context>
<context>
    <name>whorl::PrintDesk</name>
    <message>
        <source>Enrolling</source>
        <translation>Registrando</translation>
    </message>
    <message>
        <source>Drop prints here</source>
        <translation>Suelte aquí las impresiones</translation>
    </message>
    <message>
        <source>Images, scanned cards, ANSI/NIST files, minutiae records, folders or a CSV manifest. You see each print and its quality before it enters the case.</source>
        <translation>Imágenes, fichas escaneadas, archivos ANSI/NIST, registros de minucias, carpetas o un manifiesto CSV. Verá cada impresión y su calidad antes de que entre en el caso.</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>Añadir &amp;archivos…</translation>
    </message>
    <message>
        <source>Add files to enrol</source>
        <translation>Añadir archivos para registrar</translation>
    </message>
    <message>
        <source>Add a f&amp;older…</source>
        <translation>Añadir &amp;carpeta…</translation>
    </message>
    <message>
        <source>Add a folder to enrol</source>
        <translation>Añadir una carpeta para registrar</translation>
    </message>
    <message>
        <source>Add a folder &amp;by file names…</source>
        <translation>Añadir carpeta por &amp;nombres de archivo…</translation>
    </message>
    <message>
        <source>Add a &amp;manifest…</source>
        <translation>Añadir &amp;manifiesto…</translation>
    </message>
    <message>
        <source>Add a manifest to enrol</source>
        <translation>Añadir un manifiesto para registrar</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>By file names…</source>
        <translation>Por nombres…</translation>
    </message>
    <message>
        <source>Manifest…</source>
        <translation>Manifiesto…</translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation>&amp;Quitar de la cola</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Use file &amp;names as subject IDs</source>
        <translation>&amp;Usar los nombres de archivo como ID de sujeto</translation>
    </message>
    <message>
        <source>Resolution, &amp;page or raw size…</source>
        <translation>Resolución, &amp;página o tamaño en bruto…</translation>
    </message>
    <message>
        <source>Place the &amp;iris&apos;s outline…</source>
        <translation>Colocar el contorno del &amp;iris…</translation>
    </message>
    <message>
        <source>&amp;Give missing resolutions</source>
        <translation>Comple&amp;tar resoluciones</translation>
    </message>
    <message>
        <source>&amp;Clear enrolled</source>
        <translation>Quitar re&amp;gistrados</translation>
    </message>
    <message>
        <source>For e&amp;limination only</source>
        <translation>Solo para &amp;descarte</translation>
    </message>
    <message>
        <source>Enrol the &amp;held files as the same person…</source>
        <translation>Registrar los archivos r&amp;etenidos como de la misma persona…</translation>
    </message>
    <message>
        <source>Select the held files first.</source>
        <translation>Seleccione primero los archivos retenidos.</translation>
    </message>
    <message>
        <source>Files selected that are clearly unlike their subject&apos;s prints: %L1.</source>
        <translation>Archivos seleccionados que difieren claramente de las impresiones de su sujeto: %L1.</translation>
    </message>
    <message>
        <source>The history will record that you enrolled them all the same.</source>
        <translation>En el historial constará que usted los registró de todos modos.</translation>
    </message>
    <message>
        <source>It is the same person</source>
        <translation>Es la misma persona</translation>
    </message>
    <message>
        <source>Prints added to the case: %L1.</source>
        <translation>Impresiones añadidas al caso: %L1.</translation>
    </message>
    <message>
        <source>%L1 enrolled</source>
        <translation>Registrados: %L1</translation>
    </message>
    <message>
        <source>⚠ %L1 held back</source>
        <translation>⚠ Retenidos: %L1</translation>
    </message>
    <message>
        <source>&amp;Enrol</source>
        <translation>&amp;Registrar</translation>
    </message>
    <message>
        <source>&amp;Enrol 1 file</source>
        <translation>&amp;Registrar 1 archivo</translation>
    </message>
    <message>
        <source>&amp;Enrol %L1 files</source>
        <translation>&amp;Registrar %L1 archivos</translation>
    </message>
    <message>
        <source>%1 for elimination only</source>
        <translation>%1 solo para descarte</translation>
    </message>
</context>
<context>
    <name>whorl::Prompts</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Prints, ANSI/NIST files and minutiae records</source>
        <translation>Impresiones, archivos ANSI/NIST y registros de minucias</translation>
    </message>
    <message>
        <source>ANSI/NIST files</source>
        <translation>Archivos ANSI/NIST</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifiestos</translation>
    </message>
</context>
<context>
    <name>whorl::QueryDialog</name>
    <message>
        <source>Search with %1 files</source>
        <translation>Buscar con %1 archivos</translation>
    </message>
    <message>
        <source>Any finger</source>
        <translation>Cualquier dedo</translation>
    </message>
    <message>
        <source>What %1 shows</source>
        <translation>Qué muestra %1</translation>
    </message>
    <message>
        <source>Search as &amp;one person</source>
        <translation>Buscar como &amp;una persona</translation>
    </message>
    <message>
        <source>Search &amp;each by itself</source>
        <translation>Buscar por &amp;separado</translation>
    </message>
    <message>
        <source>One person&apos;s fingers and eyes make one list, with each trait&apos;s own score and rank. Check what each file shows.</source>
        <translation>Los dedos y los ojos de una persona dan una sola lista, con la puntuación y el puesto de cada rasgo. Compruebe qué muestra cada archivo.</translation>
    </message>
</context>
<context>
    <name>whorl::QueueEditor</name>
    <message>
        <source>Unknown, or as the file says</source>
        <translation>Desconocida, o la del archivo</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <translation>ID del sujeto</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Print to show</source>
        <translation>Impresión que se muestra</translation>
    </message>
    <message>
        <source>Resolution (ppi)</source>
        <translation>Resolución (ppi)</translation>
    </message>
    <message>
        <source>No file selected</source>
        <translation>Ningún archivo seleccionado</translation>
    </message>
    <message>
        <source>%L1 files selected</source>
        <translation>%L1 archivos seleccionados</translation>
    </message>
    <message>
        <source>Whose print is it?</source>
        <translation>¿De quién es la impresión?</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>La del archivo</translation>
    </message>
    <message>
        <source>Print %1 of %2: %3</source>
        <translation>Impresión %1 de %2: %3</translation>
    </message>
    <message>
        <source>Select a file to see its print.</source>
        <translation>Seleccione un archivo para ver su impresión.</translation>
    </message>
    <message>
        <source>Nothing to show.</source>
        <translation>No hay nada que mostrar.</translation>
    </message>
</context>
<context>
    <name>whorl::QueueRow</name>
    <message>
        <source>%1 prints</source>
        <translation>%1 impresiones</translation>
    </message>
    <message>
        <source>Enrolling…</source>
        <translation>Registrando…</translation>
    </message>
    <message>
        <source>✓ Was enrolled already</source>
        <translation>✓ Ya se había registrado</translation>
    </message>
    <message>
        <source>✓ Enrolled</source>
        <translation>✓ Registrado</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>⚠ Partly enrolled. %1</source>
        <translation>⚠ Registrado en parte. %1</translation>
    </message>
    <message>
        <source>⚠ Needs a resolution</source>
        <translation>⚠ Falta la resolución</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>⚠ Needs a subject ID</source>
        <translation>⚠ Falta el ID del sujeto</translation>
    </message>
    <message>
        <source>Partly ready. %1</source>
        <translation>Listo en parte. %1</translation>
    </message>
    <message>
        <source>Ready. %1</source>
        <translation>Listo. %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
</context>
<context>
    <name>whorl::QueueTable</name>
    <message>
        <source>Enrolment queue</source>
        <translation>Cola de registro</translation>
    </message>
</context>
<context>
    <name>whorl::ReasonPicture</name>
    <message>
        <source>Why it was retrieved</source>
        <translation>Por qué se recuperó</translation>
    </message>
    <message>
        <source>Reference %1, a generated finger (%2): query %3, candidate %4</source>
        <translation>Referencia %1, un dedo generado (%2): consulta %3, candidato %4</translation>
    </message>
    <message>
        <source>Table %1: %2 of its minutiae share a bucket with the query&apos;s</source>
        <translation>Tabla %1: %2 de sus minucias comparten cubeta con las de la consulta</translation>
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
        <translation>Reconstrucción</translation>
    </message>
</context>
<context>
    <name>whorl::RecordViewer</name>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>%L1 ppi</source>
        <translation>%L1 ppi</translation>
    </message>
    <message>
        <source>No resolution</source>
        <translation>Sin resolución</translation>
    </message>
    <message>
        <source>Minutiae in the file: %1</source>
        <translation>Minucias en el archivo: %1</translation>
    </message>
    <message>
        <source>Look at an ANSI/NIST file</source>
        <translation>Ver un archivo ANSI/NIST</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>&amp;Unpack…</source>
        <translation>&amp;Desempaquetar…</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The field&apos;s whole value</source>
        <translation>Valor completo del campo</translation>
    </message>
    <message>
        <source>Choose a field to read all of it.</source>
        <translation>Elija un campo para leerlo completo.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>%L1 bytes</source>
        <translation>%L1 bytes</translation>
    </message>
    <message>
        <source>This record holds no image.</source>
        <translation>Este registro no contiene ninguna imagen.</translation>
    </message>
    <message>
        <source>%1
… Unpack the file for the rest.</source>
        <translation>%1
… Desempaquete el archivo para ver el resto.</translation>
    </message>
    <message>
        <source>Unpack into a new folder within</source>
        <translation>Desempaquetar en una carpeta nueva dentro de</translation>
    </message>
    <message>
        <source>%1 unpacked</source>
        <translation>%1 desempaquetado</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Files of the same name in it will be replaced.</source>
        <translation>Se reemplazarán los archivos que contenga con el mismo nombre.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>Desempaquetando…</translation>
    </message>
    <message>
        <source>Files written to %1: %2.</source>
        <translation>Archivos guardados en %1: %2.</translation>
    </message>
</context>
<context>
    <name>whorl::RetrievalPanel</name>
    <message>
        <source>The case no longer has this index.</source>
        <translation>El caso ya no tiene este índice.</translation>
    </message>
</context>
<context>
    <name>whorl::SavedSearchList</name>
    <message>
        <source>No candidates</source>
        <translation>Sin candidatos</translation>
    </message>
    <message>
        <source>First: %1, %2 ★</source>
        <translation>Primero: %1, %2 ★</translation>
    </message>
    <message>
        <source>First: %1, %2</source>
        <translation>Primero: %1, %2</translation>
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
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>Búsquedas guardadas</translation>
    </message>
    <message>
        <source>Every search is saved, and can be reopened from here.</source>
        <translation>Todas las búsquedas se guardan y se pueden reabrir desde aquí.</translation>
    </message>
</context>
<context>
    <name>whorl::SearchResult</name>
    <message>
        <source>Shuffled, without scores.</source>
        <translation>En orden aleatorio, sin puntuaciones.</translation>
    </message>
    <message>
        <source>Two files compared. Nothing is saved.</source>
        <translation>Se compararon dos archivos. No se guarda nada.</translation>
    </message>
    <message>
        <source>Compared %L1 of %2</source>
        <translation>Comparaciones: %L1 de %2</translation>
    </message>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1 en %2 s</translation>
    </message>
    <message>
        <source>Searched %1 UTC</source>
        <translation>Búsqueda del %1 UTC</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>As a mark</source>
        <translation>Como huella latente</translation>
    </message>
    <message>
        <source>By the file&apos;s own minutiae</source>
        <translation>Con las minucias del propio archivo</translation>
    </message>
    <message>
        <source>Mirrored too</source>
        <translation>También en espejo</translation>
    </message>
    <message>
        <source>Elimination prints only</source>
        <translation>Solo impresiones de descarte</translation>
    </message>
    <message>
        <source>Nearest %L1 in colour</source>
        <translation>Los %L1 más próximos en color</translation>
    </message>
    <message>
        <source>Each has their best score of %1 traits.</source>
        <translation>Cada uno figura con su mejor puntuación entre %1 rasgos.</translation>
    </message>
    <message>
        <source>The list combines the scores of %1 traits; ★ goes by the best one.</source>
        <translation>La lista combina las puntuaciones de %1 rasgos; ★ depende de la mejor.</translation>
    </message>
    <message>
        <source>⚠ The traits point to different people: a record or the query may be mislabelled.</source>
        <translation>⚠ Los rasgos apuntan a personas distintas: puede haber un error de etiquetado en un registro o en la consulta.</translation>
    </message>
    <message>
        <source>★ Notable: a score of %1 or more</source>
        <translation>★ Destacada: puntuación de %1 o más</translation>
    </message>
    <message>
        <source>No score is notable (%1 or more)</source>
        <translation>Ninguna puntuación destacada (%1 o más)</translation>
    </message>
    <message>
        <source>Query: %1</source>
        <translation>Consulta: %1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Indubitada: %1</translation>
    </message>
    <message>
        <source>Candidate %1: %2</source>
        <translation>Candidato %1: %2</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntuación %1</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(eliminado)</translation>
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
        <translation>Se muestra la última búsqueda; las demás están en «Guardadas».</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
</context>
<context>
    <name>whorl::SearchSettings</name>
    <message>
        <source>Any finger</source>
        <translation>Cualquier dedo</translation>
    </message>
    <message>
        <source>The query is a &amp;mark</source>
        <translation>La consulta es una h&amp;uella latente</translation>
    </message>
    <message>
        <source>Try it mi&amp;rrored too</source>
        <translation>Pro&amp;bar también en espejo</translation>
    </message>
    <message>
        <source>Search the e&amp;limination prints instead</source>
        <translation>Buscar en las impresiones de desca&amp;rte</translation>
    </message>
    <message>
        <source>Fingers to search</source>
        <translation>Dedos en los que buscar</translation>
    </message>
    <message>
        <source>Which fingers to search, whatever finger the query&apos;s file says it is. A picture of an eye is searched as an iris.</source>
        <translation>En qué dedos buscar, sea cual sea el que indique el archivo de la consulta. La imagen de un ojo se busca como iris.</translation>
    </message>
    <message>
        <source>Length of the list</source>
        <translation>Longitud de la lista</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Latente</translation>
    </message>
    <message>
        <source>A crime-scene mark: partial, cluttered, at any angle, light or dark.</source>
        <translation>Huella latente del lugar de los hechos: parcial, con ruido de fondo, en cualquier ángulo, clara u oscura.</translation>
    </message>
    <message>
        <source>Mirrored too</source>
        <translation>También en espejo</translation>
    </message>
    <message>
        <source>Also search the query flipped left to right.</source>
        <translation>Busca también la consulta volteada de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Compare with this investigation&apos;s elimination prints instead of the subjects on file.</source>
        <translation>Compara con las impresiones de descarte de esta investigación, en lugar de con los sujetos registrados.</translation>
    </message>
    <message>
        <source>Irises</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>How irises are compared, and how several fingers and eyes make one list.</source>
        <translation>Cómo se comparan los iris y cómo se combinan varios dedos y ojos en una sola lista.</translation>
    </message>
</context>
<context>
    <name>whorl::SearchView</name>
    <message>
        <source>Exporting features</source>
        <translation>Exportando características</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>The colours of the irises on file, and of the query.</source>
        <translation>Colores de los iris registrados y del de la consulta.</translation>
    </message>
    <message>
        <source>Marks and prints in the case. Double-click one, or press Enter, to search it.</source>
        <translation>Huellas e impresiones del caso. Haga doble clic en una, o pulse Enter, para buscarla.</translation>
    </message>
    <message>
        <source>Earlier searches. Double-click one, or press Enter, to reopen it.</source>
        <translation>Búsquedas anteriores. Haga doble clic en una, o pulse Enter, para reabrirla.</translation>
    </message>
    <message>
        <source>Drop a print, a mark or an eye here</source>
        <translation>Suelte aquí una impresión, una huella o un ojo</translation>
    </message>
    <message>
        <source>Search with a &amp;file…</source>
        <translation>Buscar con &amp;archivo…</translation>
    </message>
    <message>
        <source>Choose a print, mark or eye, or several of one person</source>
        <translation>Elija una impresión, una huella o un ojo, o varios de una misma persona</translation>
    </message>
    <message>
        <source>Search with a manif&amp;est…</source>
        <translation>Buscar con mani&amp;fiesto…</translation>
    </message>
    <message>
        <source>Choose a manifest of queries</source>
        <translation>Elija un manifiesto de consultas</translation>
    </message>
    <message>
        <source>&amp;Compare two files…</source>
        <translation>&amp;Comparar dos archivos…</translation>
    </message>
    <message>
        <source>Choose the query (1 of 2)</source>
        <translation>Elija la consulta (1 de 2)</translation>
    </message>
    <message>
        <source>Choose the known print (2 of 2)</source>
        <translation>Elija la impresión indubitada (2 de 2)</translation>
    </message>
    <message>
        <source>Resolution, page or raw si&amp;ze…</source>
        <translation>Resolución, página o ta&amp;maño en bruto…</translation>
    </message>
    <message>
        <source>A&amp;dd files to the query…</source>
        <translation>Aña&amp;dir archivos a la consulta…</translation>
    </message>
    <message>
        <source>Choose more of the same person&apos;s fingers or eyes</source>
        <translation>Elija más dedos u ojos de la misma persona</translation>
    </message>
    <message>
        <source>Correct the &amp;outline of the query&apos;s iris…</source>
        <translation>C&amp;orregir el contorno del iris de la consulta…</translation>
    </message>
    <message>
        <source>&amp;Search again</source>
        <translation>Buscar de &amp;nuevo</translation>
    </message>
    <message>
        <source>Search ever&amp;ything</source>
        <translation>Buscar en &amp;todo</translation>
    </message>
    <message>
        <source>Marks and &amp;queries in the case</source>
        <translation>&amp;Huellas y consultas del caso</translation>
    </message>
    <message>
        <source>Sa&amp;ved searches</source>
        <translation>Bús&amp;quedas guardadas</translation>
    </message>
    <message>
        <source>Iris colo&amp;urs</source>
        <translation>Co&amp;lores de iris</translation>
    </message>
    <message>
        <source>&amp;Next candidate</source>
        <translation>Candidato &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous candidate</source>
        <translation>Candidato ant&amp;erior</translation>
    </message>
    <message>
        <source>Move the panes to&amp;gether</source>
        <translation>Mover los paneles &amp;juntos</translation>
    </message>
    <message>
        <source>&amp;Turn the candidate to fit</source>
        <translation>&amp;Girar el candidato para alinearlo</translation>
    </message>
    <message>
        <source>S&amp;how the candidate in the Gallery</source>
        <translation>&amp;Ver el candidato en la Galería</translation>
    </message>
    <message>
        <source>Examine this mark</source>
        <translation>Examinar esta huella</translation>
    </message>
    <message>
        <source>E&amp;xport the query&apos;s features…</source>
        <translation>E&amp;xportar las características de la consulta…</translation>
    </message>
    <message>
        <source>query</source>
        <translation>consulta</translation>
    </message>
    <message>
        <source>Export the mar&amp;k as ANSI/NIST…</source>
        <translation>Ex&amp;portar la huella como ANSI/NIST…</translation>
    </message>
    <message>
        <source>The search was not completed.</source>
        <translation>La búsqueda no se completó.</translation>
    </message>
    <message>
        <source>It is searched against every enrolled print. For a crime-scene mark, tick Mark first. Drop several files to search with one person&apos;s fingers and eyes together. You can also pick one under Queries.</source>
        <translation>Se busca entre todas las impresiones registradas. Si es una huella latente, active primero «Latente». Suelte varios archivos para buscar a la vez con los dedos y los ojos de una persona. También puede elegir una en «Consultas».</translation>
    </message>
    <message>
        <source>Open a case to search it. Two files can be compared without one.</source>
        <translation>Abra un caso para buscar en él. Para comparar dos archivos no hace falta.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No candidates. This does not exclude anyone.</source>
        <translation>No hay candidatos. Esto no excluye a nadie.</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>No se comparó nada.</translation>
    </message>
    <message>
        <source>Compare &amp;again</source>
        <translation>Comparar de &amp;nuevo</translation>
    </message>
    <message>
        <source>Search &amp;again</source>
        <translation>Buscar de &amp;nuevo</translation>
    </message>
</context>
<context>
    <name>whorl::SourceDialog</name>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>La del archivo</translation>
    </message>
    <message>
        <source>Raw width</source>
        <translation>Ancho en bruto</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Raw height</source>
        <translation>Alto en bruto</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Page or record</source>
        <translation>Página o registro</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>Cómo leer %1</translation>
    </message>
    <message>
        <source>&amp;Resolution (ppi):</source>
        <translation>&amp;Resolución (ppi):</translation>
    </message>
    <message>
        <source>&amp;Page or record:</source>
        <translation>&amp;Página o registro:</translation>
    </message>
    <message>
        <source>Raw grey size (pixels):</source>
        <translation>Tamaño en bruto (píxeles de gris):</translation>
    </message>
    <message>
        <source>Give a size only for a file of bare pixels with no header.</source>
        <translation>Indique un tamaño solo si el archivo contiene únicamente píxeles, sin cabecera.</translation>
    </message>
</context>
<context>
    <name>whorl::Stage</name>
    <message>
        <source>That is part of the frozen analysis. To change it, choose Analyse again.</source>
        <translation>Eso forma parte del análisis bloqueado. Para cambiarlo, elija «Analizar de nuevo».</translation>
    </message>
</context>
<context>
    <name>whorl::StartView</name>
    <message>
        <source>Enrol prints, search them, and inspect the candidates.</source>
        <translation>Registre impresiones, busque entre ellas y revise los candidatos.</translation>
    </message>
    <message>
        <source>One file holds the prints, the searches and their history.</source>
        <translation>Un solo archivo guarda las impresiones, las búsquedas y su historial.</translation>
    </message>
    <message>
        <source>Or drop a .whorl file on this window.</source>
        <translation>O suelte un archivo .whorl en esta ventana.</translation>
    </message>
    <message>
        <source>Generated prints and marks to try things on.</source>
        <translation>Impresiones y huellas generadas para practicar.</translation>
    </message>
    <message>
        <source>Recent cases</source>
        <translation>Casos recientes</translation>
    </message>
    <message>
        <source>%1   in %2</source>
        <translation>%1   en %2</translation>
    </message>
</context>
<context>
    <name>whorl::StepsPanel</name>
    <message>
        <source>Steps that you add are listed here. The original is never changed.</source>
        <translation>Aquí aparecen los pasos que añada. El original nunca se modifica.</translation>
    </message>
    <message>
        <source>Enhancement steps</source>
        <translation>Pasos de realce</translation>
    </message>
</context>
<context>
    <name>whorl::StoredQueryList</name>
    <message>
        <source>Mark %1</source>
        <translation>Huella %1</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Impresión</translation>
    </message>
    <message>
        <source>quality %1</source>
        <translation>calidad %1</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>generada</translation>
    </message>
    <message>
        <source>Marks and queries</source>
        <translation>Huellas y consultas</translation>
    </message>
    <message>
        <source>Marks and prints that you search are kept here, to be searched again.</source>
        <translation>Las huellas e impresiones que busque se conservan aquí, para buscarlas de nuevo.</translation>
    </message>
</context>
<context>
    <name>whorl::StudyDialog</name>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>From each file&apos;s tag</source>
        <translation>La de la etiqueta de cada archivo</translation>
    </message>
    <message>
        <source>New compression study</source>
        <translation>Nuevo estudio de compresión</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Relaciones</translation>
    </message>
    <message>
        <source>Start the study</source>
        <translation>Iniciar el estudio</translation>
    </message>
    <message>
        <source>R&amp;esolution (ppi):</source>
        <translation>R&amp;esolución (ppi):</translation>
    </message>
    <message>
        <source>Codecs:</source>
        <translation>Códecs:</translation>
    </message>
    <message>
        <source>&amp;Ratios:</source>
        <translation>&amp;Relaciones:</translation>
    </message>
    <message>
        <source>Dictionary:</source>
        <translation>Diccionario:</translation>
    </message>
    <message>
        <source>The shipped one</source>
        <translation>El incluido</translation>
    </message>
    <message>
        <source>The study is saved in the case, with its settings.</source>
        <translation>El estudio se guarda en el caso, con sus ajustes.</translation>
    </message>
    <message>
        <source>No writable case is open, so the study can be exported but is not saved.</source>
        <translation>No hay ningún caso abierto que admita cambios, así que el estudio se puede exportar, pero no se guarda.</translation>
    </message>
    <message>
        <source>Choose some prints, and at least one codec.</source>
        <translation>Elija algunas impresiones y al menos un códec.</translation>
    </message>
</context>
<context>
    <name>whorl::StudyPage</name>
    <message>
        <source>Studying</source>
        <translation>Realizando el estudio</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>Estudios guardados</translation>
    </message>
    <message>
        <source>This study is not saved in a case</source>
        <translation>Este estudio no está guardado en un caso</translation>
    </message>
    <message>
        <source>Compare the codecs over many prints</source>
        <translation>Compare los códecs con muchas impresiones</translation>
    </message>
    <message>
        <source>Take a folder, or subjects from the gallery, for curves by ratio with their spread.</source>
        <translation>Elija una carpeta, o sujetos de la galería, para obtener curvas por relación de compresión, con su dispersión.</translation>
    </message>
    <message>
        <source>The compression study is done.</source>
        <translation>El estudio de compresión ha terminado.</translation>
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
        <translation>Editar los &amp;datos…</translation>
    </message>
    <message>
        <source>Show the print on its &amp;card</source>
        <translation>Mostrar la impresión en su &amp;ficha</translation>
    </message>
    <message>
        <source>Print as a card at &amp;1:1…</source>
        <translation>Imprimir como ficha a &amp;1:1…</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another subject…</source>
        <translation>&amp;Mover a otro sujeto…</translation>
    </message>
    <message>
        <source>&amp;Merge into another subject…</source>
        <translation>&amp;Unir a otro sujeto…</translation>
    </message>
    <message>
        <source>Changing the subject</source>
        <translation>Modificando el sujeto</translation>
    </message>
    <message>
        <source>Drawing the card</source>
        <translation>Dibujando la ficha</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Every print of this card or file moves from %1. A new ID adds a subject.</source>
        <translation>Todas las impresiones de esta ficha o archivo dejan de pertenecer a %1. Un ID nuevo añade un sujeto.</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>Unir %1</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>All the prints and details of %1 go to that subject, whom this ID finds from then on.</source>
        <translation>Todas las impresiones y los datos de %1 pasan a ese sujeto, al que este ID remitirá en adelante.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Print as a card</source>
        <translation>Imprimir como ficha</translation>
    </message>
    <message>
        <source>card.pdf</source>
        <translation>ficha.pdf</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Wrote %1. Print it at actual size.</source>
        <translation>Se guardó %1. Imprímalo a tamaño real.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Impresiones</translation>
    </message>
    <message>
        <source>The latest of each finger</source>
        <translation>La más reciente de cada dedo</translation>
    </message>
    <message>
        <source>To subject</source>
        <translation>Al sujeto</translation>
    </message>
    <message>
        <source>Give the subject&apos;s ID.</source>
        <translation>Indique el ID del sujeto.</translation>
    </message>
    <message>
        <source>Prints moved to %1: %2.</source>
        <translation>Impresiones movidas a %1: %2.</translation>
    </message>
    <message>
        <source>These are not the prints that subject &quot;%1&quot; has on file.</source>
        <translation>Estas no son las impresiones que tiene registradas el sujeto «%1».</translation>
    </message>
    <message>
        <source>The history will record that you joined them all the same.</source>
        <translation>En el historial constará que usted las unió de todos modos.</translation>
    </message>
    <message>
        <source>It is the same person</source>
        <translation>Es la misma persona</translation>
    </message>
</context>
<context>
    <name>whorl::SubjectPanel</name>
    <message>
        <source>Minutiae only</source>
        <translation>Solo minucias</translation>
    </message>
    <message>
        <source>Plain, %1</source>
        <translation>Plana, %1</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>Calidad %1</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>No se busca</translation>
    </message>
    <message>
        <source>Amputated</source>
        <translation>Amputado</translation>
    </message>
    <message>
        <source>Unable to print</source>
        <translation>Imposible de tomar</translation>
    </message>
    <message>
        <source>The subject&apos;s prints</source>
        <translation>Impresiones del sujeto</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>generated, not a person</source>
        <translation>generado, no es una persona</translation>
    </message>
    <message>
        <source>elimination only</source>
        <translation>solo para descarte</translation>
    </message>
    <message>
        <source>No print of this finger is enrolled.</source>
        <translation>No hay ninguna impresión registrada de este dedo.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>%1 of 100</source>
        <translation>%1 de 100</translation>
    </message>
    <message>
        <source>Minutiae</source>
        <translation>Minucias</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>%1 at %L2 ppi</source>
        <translation>%1 a %L2 ppi</translation>
    </message>
    <message>
        <source>Cut from</source>
        <translation>Recortada de</translation>
    </message>
    <message>
        <source>%1, block %2</source>
        <translation>%1, casilla %2</translation>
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
        <translation>Registrada (UTC)</translation>
    </message>
</context>
<context>
    <name>whorl::Task</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esta operación.</translation>
    </message>
</context>
<context>
    <name>whorl::TrainingDialog</name>
    <message>
        <source>&amp;Update the dictionary in use from the patches that it codes badly</source>
        <translation>&amp;Actualizar el diccionario en uso con los parches que codifica mal</translation>
    </message>
    <message>
        <source>Keep it in the &amp;case</source>
        <translation>Guardarlo en el ca&amp;so</translation>
    </message>
    <message>
        <source>Save it as a &amp;file</source>
        <translation>Guardarlo como a&amp;rchivo</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>Train a dictionary</source>
        <translation>Entrenar un diccionario</translation>
    </message>
    <message>
        <source>Atoms of Sparse classic</source>
        <translation>Átomos de Sparse clásico</translation>
    </message>
    <message>
        <source>Atoms of Sparse: a basis a row</source>
        <translation>Átomos de Sparse: una base por fila</translation>
    </message>
    <message>
        <source>Atoms to show</source>
        <translation>Átomos que se muestran</translation>
    </message>
    <message>
        <source>Picture of the atoms</source>
        <translation>Imagen de los átomos</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Detenido. No se guardó nada.</translation>
    </message>
    <message>
        <source>These are the atoms of the dictionary in use.</source>
        <translation>Estos son los átomos del diccionario en uso.</translation>
    </message>
    <message>
        <source>Patches at random</source>
        <translation>Parches al azar</translation>
    </message>
    <message>
        <source>Patches by ridge orientation</source>
        <translation>Parches por orientación de las crestas</translation>
    </message>
    <message>
        <source>Learned (K-SVD)</source>
        <translation>Aprendido (K-SVD)</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 píxeles</translation>
    </message>
    <message>
        <source>Lab %1</source>
        <translation>Laboratorio %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Parche</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>Átomos</translation>
    </message>
    <message>
        <source>Training patches</source>
        <translation>Parches de entrenamiento</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Add the prints to learn from.</source>
        <translation>Añada las impresiones con las que entrenar.</translation>
    </message>
    <message>
        <source>A dictionary that is learned from the gallery must be kept in the case.</source>
        <translation>Un diccionario entrenado con la galería debe guardarse en el caso.</translation>
    </message>
    <message>
        <source>Save the dictionary</source>
        <translation>Guardar el diccionario</translation>
    </message>
    <message>
        <source>dictionary</source>
        <translation>diccionario</translation>
    </message>
    <message>
        <source>Now in use: %1.</source>
        <translation>Ahora en uso: %1.</translation>
    </message>
    <message>
        <source>Problems: %1. The first: %2</source>
        <translation>Problemas: %1. El primero: %2</translation>
    </message>
    <message>
        <source>Stop training?</source>
        <translation>¿Detener el entrenamiento?</translation>
    </message>
    <message>
        <source>Nothing of it is saved.</source>
        <translation>No se guardará nada del entrenamiento.</translation>
    </message>
    <message>
        <source>Stop training</source>
        <translation>Detener el entrenamiento</translation>
    </message>
</context>
<context>
    <name>whorl::TraitTable</name>
    <message>
        <source>Traits of the query</source>
        <translation>Rasgos de la consulta</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Own rank</source>
        <translation>Puesto propio</translation>
    </message>
    <message>
        <source>none held</source>
        <translation>sin muestra</translation>
    </message>
    <message>
        <source>%1: the subject has nothing to compare it with, which counts neither for nor against.</source>
        <translation>%1: el sujeto no tiene nada con que compararlo, lo que no cuenta ni a favor ni en contra.</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>%1 points to another subject.</source>
        <translation>%1 apunta a otro sujeto.</translation>
    </message>
</context>
<context>
    <name>whorl::TransactionExport</name>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>%1 was not searched as a mark. Export an enrolled print with its subject, from the Gallery.</source>
        <translation>%1 no se buscó como huella latente. Una impresión registrada se exporta con su sujeto, desde la Galería.</translation>
    </message>
    <message>
        <source>Another export is still being written.</source>
        <translation>Todavía hay otra exportación en curso.</translation>
    </message>
    <message>
        <source>Export as ANSI/NIST</source>
        <translation>Exportar como ANSI/NIST</translation>
    </message>
    <message>
        <source>ANSI/NIST file (*.an2)</source>
        <translation>Archivo ANSI/NIST (*.an2)</translation>
    </message>
    <message>
        <source>Electronic fingerprint transmission (*.eft)</source>
        <translation>Transmisión electrónica de impresiones dactilares (*.eft)</translation>
    </message>
    <message>
        <source>Wrote %1, with the control number %2.</source>
        <translation>Se guardó %1, con el número de control %2.</translation>
    </message>
</context>
<context>
    <name>whorl::TrialPanes</name>
    <message>
        <source>%1: %2, subject %3</source>
        <translation>%1: %2, sujeto %3</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Homóloga</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Beside the probe</source>
        <translation>Junto a la consulta</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>The gallery has no mate.</source>
        <translation>No hay homóloga en la galería.</translation>
    </message>
    <message>
        <source>The mate has rank %1.</source>
        <translation>La homóloga ocupa el puesto %1.</translation>
    </message>
    <message>
        <source>The mate was not listed.</source>
        <translation>La homóloga no apareció en la lista.</translation>
    </message>
    <message>
        <source>%1 Mate&apos;s score: %2. Rival&apos;s: %3.</source>
        <translation>%1 Puntuación de la homóloga: %2. De la rival: %3.</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>No hay ninguna.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Consulta</translation>
    </message>
</context>
<context>
    <name>whorl::Workbench</name>
    <message>
        <source>And %L1 more.</source>
        <translation>Y %L1 más.</translation>
    </message>
</context>
</TS>
