"""The rulebook."""

from game.text import Entries

TEXT: Entries = {
    "contents": "Inhalt",
    "next": "Weiter: {title}",
    "about-house": (
        "Wo keine öffentliche Quelle die gedruckte Regel nennt, legt diese Ausgabe eine eigene fest und "
        "nennt sie „Hausregel“."
    ),
    # Chapters
    "goal-title": "Das Ziel",
    "goal": "Gemeinsam ein Land bauen",
    "pieces-title": "Das Material",
    "pieces": "Plättchen, Marker und Gebiete",
    "turn-title": "Ein Zug",
    "turn": "Aufdecken, legen, prüfen",
    "placing-title": "Plättchen legen",
    "placing": "Was passt und was nicht",
    "tasks-title": "Aufträge",
    "tasks": "Genau die Zahl treffen",
    "flags-title": "Fahnen und lange Linien",
    "flags": "Noch zwei Wege zu Punkten",
    "end-title": "Ende und Wertung",
    "end": "Punkte und Titel",
    "campaign-title": "Die Kampagne",
    "campaign": "Kreise, Schachteln und Karten",
    "unlocked-title": "Schon freigespielt",
    "unlocked": "Die Regeln deiner Karten",
    "confusions-title": "Oft verwechselt",
    "confusions": "Antworten auf häufige Fragen",
    "tips-title": "Tipps",
    "tips": "So holst du mehr Punkte",
    # Passages
    "together-title": "Ein Land, eine Wertung",
    "together": (
        "Plättchen für Plättchen baust du ein Land aus Wäldern, Getreide und Dörfern, mit Gleisen und "
        "Flüssen dazwischen. Spiel allein oder reihum mit bis zu fünf anderen. Die Punkte gehören euch "
        "allen, und niemand verliert."
    ),
    "points-title": "Woher die Punkte kommen",
    "points": (
        "Die meisten Punkte bringen Aufträge: Wünsche wie „ein Wald aus genau 5 Plättchen“. Dazu kommen "
        "Fahnen, dein längstes Gleis und dein längster Fluss. Versuch, deinen Rekord zu schlagen!"
    ),
    "terrains-title": "Sechs Geländearten",
    "terrains": (
        "Ein Plättchen hat sechs Kanten, und jede zeigt ein Gelände. Gleis und Fluss sind Linien: Sie "
        "verzweigen sich nie, können aber enden. Für Wiesen gibt es weder Aufträge noch Fahnen."
    ),
    "tiles-title": "Plättchen und Marker",
    "tiles": (
        "Das erste Spiel hat 48 Landschaftsplättchen, von denen 3 ungesehen beiseitekommen, und 25 "
        "Auftragsplättchen. Zu jedem Gelände außer der Wiese gehören fünf Auftragsplättchen und fünf "
        "Marker: 4, 5, 5, 6 und 6. Alle Stapel werden gemischt."
    ),
    "territories-title": "Gebiete",
    "territories": (
        "Plättchen, deren Kanten mit demselben Gelände aneinanderstoßen, bilden ein Gebiet. Seine Größe ist "
        "die Zahl seiner Plättchen. Auf einem Plättchen gehören alle Kanten eines Geländes zusammen. Eine "
        "Kante an einem leeren Feld ist offen; ein Gebiet ohne offene Kante ist geschlossen."
    ),
    "territories-house": "Auch die Wiesenkanten eines Plättchens gehören zusammen.",
    "reveal-title": "1. Plättchen aufdecken",
    "reveal": (
        "Liegen weniger als drei Marker aus, bekommst du ein Auftragsplättchen und einen Marker seines "
        "Geländes. Sonst, oder wenn keines mehr da ist, bekommst du ein Landschaftsplättchen. Ein Spiel "
        "beginnt also mit drei Auftragsplättchen."
    ),
    "place-title": "2. Plättchen legen",
    "place": (
        "Dreh das Plättchen, wie du magst, und leg es an das Land an. Die hellen Felder zeigen, wohin es "
        "darf. Auf ein Auftragsplättchen kommt sein Marker."
    ),
    "place-house": (
        "Ein Plättchen, das nirgends passt, kommt samt Marker aus dem Spiel, und du deckst neu auf."
    ),
    "settle-title": "3. Aufträge prüfen",
    "settle": (
        "Jeder ausliegende Marker ist jetzt erfüllt, ist verloren oder wartet weiter. Das Spiel prüft das "
        "für dich. Dann ist die nächste Person dran."
    ),
    "touch-title": "Ans Land anlegen",
    "touch": (
        "Ein neues Plättchen muss das Land mit mindestens einer Kante berühren. Wald, Getreide, Dorf und "
        "Wiese müssen dabei nicht zusammenpassen."
    ),
    "lines-title": "Linien müssen weitergehen",
    "lines": (
        "Ein Gleis darf nur an ein Gleis oder ein leeres Feld stoßen, ein Fluss nur an einen Fluss oder ein "
        "leeres Feld."
    ),
    "own-marker-title": "Ein neuer Auftrag braucht eine Chance",
    "own-marker": (
        "Ein Auftragsplättchen darf seinen eigenen Marker nicht scheitern lassen. Sein Gebiet darf weder "
        "größer als die Zahl sein noch geschlossen und kleiner. Es darf die Zahl sofort treffen."
    ),
    "exact-title": "Einen Auftrag erfüllen",
    "exact": (
        "Ein Marker verlangt eine Größe: Sein Gebiet muss genau so viele Plättchen haben, das "
        "Auftragsplättchen mitgezählt. Dann wird der Marker abgeräumt, und seine Zahl sind deine Punkte."
    ),
    "cancelled-title": "Einen Auftrag verlieren",
    "cancelled": (
        "Ein Auftrag ist verloren, wenn sein Gebiet die Zahl überspringt oder geschlossen wird, solange es "
        "zu klein ist. Er bringt keine Punkte, kostet aber auch keine und macht Platz für einen neuen."
    ),
    "flag-title": "Fahnen",
    "flag": (
        "Eine Fahne bringt 1 Punkt für jedes Plättchen ihres Gebiets, aber nur, wenn es bei Spielende "
        "geschlossen ist. Mit zwei Fahnen zählt ein Gebiet doppelt."
    ),
    "longest-title": "Die längsten Linien",
    "longest": (
        "Dein längstes Gleis bringt 1 Punkt je Plättchen, dein längster Fluss auch. Sie dürfen offen oder "
        "geschlossen sein."
    ),
    "over-title": "Das Ende",
    "over": "Das Spiel endet, wenn du ein Landschaftsplättchen bekommen müsstest und keines mehr da ist.",
    "score-title": "Die Wertung",
    "score": (
        "Zähl zusammen: erfüllte Marker, Fahnen in geschlossenen Gebieten, das längste Gleis, den längsten "
        "Fluss und dann freigespielte Karten. Minuspunkte gibt es nie."
    ),
    "titles-title": "Dein Titel",
    "titles": (
        "Jedes Ergebnis bringt einen Titel und in einer Kampagne auch Kreise. Für die hohen Titel brauchst "
        "du Material aus den Schachteln."
    ),
    "circles-title": "Kreise ankreuzen",
    "circles": (
        "Nach jedem Spiel darfst du für deine Punkte Kreise auf dem Kampagnenbogen ankreuzen: immer neben "
        "einem angekreuzten Kreis oder einem erreichten Sechseck, auf beliebig vielen Wegen, bis alle "
        "verbraucht sind. Ein Sechseck ist erreicht, sobald ein Kreis daneben angekreuzt ist. Es schaltet "
        "etwas Neues frei, genau wie ein Kreis mit Herz."
    ),
    "boxes-title": "Schachteln und Karten",
    "boxes": (
        "Fünf Schachteln enthalten neue Plättchen und Karten, die ab dem nächsten Spiel dabei sind. Manche "
        "Karten stellen erst eine Bedingung: Erfüll sie in einem Spiel, zu dessen Beginn die Karte schon "
        "offen lag, und ihre Belohnung bleibt dir für immer. Was du freispielst, bekommt hier ein Kapitel. "
        "Der Rest bleibt eine Überraschung!"
    ),
    "counts-title": "Welche Spiele zählen",
    "counts": (
        "Jedes Spiel einer Kampagne bringt mindestens einen Kreis. Sind alle Kreise angekreuzt, geht es um "
        "neue Rekorde."
    ),
    "counts-house": (
        "Es zählen nur Spiele, die in der Kampagne neu gemischt oder im Wertungsblock eingetragen werden. "
        "Züge darfst du zurücknehmen, bis du das Ergebnis bestätigst."
    ),
    "size-title": "Zähle ich Plättchen oder Kanten?",
    "size": "Plättchen. Ein Plättchen voller Wald zählt 1, und eines mit nur einer Waldkante auch.",
    "closing-title": "Muss ein Plättchen passen, um eine Kante zu schließen?",
    "closing": "Nein. Jeder Nachbar schließt eine Kante, egal was er zeigt.",
    "holes-title": "Schließt ein Loch ein Gebiet?",
    "holes": "Nein. Eine Kante an einem Loch bleibt offen, bis das Loch gefüllt ist.",
    "closed-exactly-title": "Und wenn das letzte Plättchen das Gebiet auch schließt?",
    "closed-exactly": "Der Auftrag ist erfüllt. Ob offen oder geschlossen: Die genaue Größe reicht.",
    "ruining-title": "Darf ein Plättchen einen anderen Auftrag verderben?",
    "ruining": "Ja, jedes darf das, auch ein Auftragsplättchen. Nur den eigenen Marker muss es verschonen.",
    "hopeless-title": "Kann ich einen aussichtslosen Auftrag aufgeben?",
    "hopeless": (
        "Nein. Solange sein Gebiet offen und zu klein ist, bleibt der Marker liegen und zählt zu deinen "
        "drei. Kannst du das Gebiet schließen oder zu groß machen, kommt ein neuer Auftrag."
    ),
    "sharing-title": "Dürfen sich Aufträge ein Gebiet teilen?",
    "sharing": "Ja. Für jeden Marker zählt das ganze Gebiet, also kann ein Plättchen mehrere erfüllen.",
    "growing-on-title": "Darf ein fertiges Gebiet weiterwachsen?",
    "growing-on": "Ja. Die Punkte eines erfüllten Auftrags nimmt dir niemand mehr.",
    "last-tasks-title": "Ist nach dem letzten Landschaftsplättchen Schluss?",
    "last-tasks": (
        "Nicht immer. Liegen danach weniger als drei Marker aus, legst du weiter Auftragsplättchen, bis es "
        "wieder drei sind oder keines mehr da ist."
    ),
    "tasks-first-title": "Aufträge zuerst",
    "tasks-first": (
        "Die Marker des ersten Spiels sind 130 Punkte wert, weit mehr, als Fahnen und Linien meist bringen. "
        "Und jeder erledigte Auftrag schenkt dir ein weiteres Plättchen."
    ),
    "prepare-title": "Bau auf Vorrat",
    "prepare": (
        "Halte offene Gebiete mit 3, 4 oder 5 Plättchen bereit. Ein neuer Auftrag ist dann oft sofort "
        "erfüllt. Eine fertige 4 ist ein guter Anfang für eine 5, und eine 5 für eine 6."
    ),
    "room-title": "Lass Platz",
    "room": (
        "Gib jedem Auftrag zwei oder drei offene Kanten, damit ihm viele Plättchen helfen können. Halte "
        "Gebiete desselben Geländes getrennt, wenn du sie nicht verbinden willst."
    ),
    "line-ends-title": "Führ Linien nach außen",
    "line-ends": (
        "Auf ein Feld, in das mehrere Linien münden, passen nur wenige Plättchen. Lass Gleise und Flüsse "
        "vom Land und voneinander wegführen."
    ),
    "twice-title": "Nutz jedes Plättchen doppelt",
    "twice": (
        "Die meisten Plättchen zeigen mindestens zwei Geländearten. Such das Feld, auf dem beide helfen. "
        "Hilft ein Plättchen keinem Auftrag, lass eine Fahne oder deine längste Linie wachsen."
    ),
    "flag-timing-title": "Schließ Fahnen rechtzeitig",
    "flag-timing": (
        "Häng eine Fahne an ein Gebiet, dessen Aufträge erledigt sind, und lass nur wenige Kanten offen. "
        "Fang mit dem Schließen an, wenn noch etwa zehn Plättchen übrig sind: Eine offene Fahne bringt "
        "nichts."
    ),
    "aids-title": "Hol dir Hilfe",
    "aids": (
        "Die Glühbirne schlägt einen Zug vor und sagt, warum. Das Menü zeigt die ungesehenen Plättchen, und "
        "in den Einstellungen kannst du die Chancen für jeden Auftrag einblenden."
    ),
    # Labels in pictures and tables
    "task-tile": "Auftragsplättchen",
    "marker": "Auftragsmarker",
    "fewer-than-three": "0, 1 oder 2 Marker: Auftragsplättchen",
    "three": "3 Marker: Landschaftsplättchen",
    "column-from": "Ab",
    "column-title": "Titel",
    "column-circles": "Kreise",
    # What the engine finds
    "scores": ("{line}: {n} Punkt", "{line}: {n} Punkte"),
    "refused-line-cut": "Nicht erlaubt: Eine Linie wird abgeschnitten",
    "refused-task-too-large": "Nicht erlaubt: zu groß für den eigenen Marker",
    "refused-task-closed-short": "Nicht erlaubt: geschlossen und zu klein für den eigenen Marker",
    # What each figure shows, for those who see it and those who do not
    "shows-landscape": "Ein kleines Land aus Wäldern, Getreide und Dörfern, mit einem Fluss und einem Gleis.",
    "shows-joined": (
        "Drei Plättchen stoßen Wald an Wald. Das linke berührt sie mit Wiese, also ist sein Wald ein "
        "eigenes Gebiet. Pfeile zeigen offene Kanten."
    ),
    "shows-unmatched": "Das neue Plättchen im goldenen Rahmen legt Getreide an Wald.",
    "shows-line-joined": "Fluss trifft auf Fluss.",
    "shows-line-cut": "Ein Fluss stößt an ein Dorf.",
    "shows-line-mixed": "Ein Fluss stößt an ein Gleis.",
    "shows-own-too-large": "Ein Auftragsplättchen mit einer 4 wäre das fünfte Plättchen eines Waldes.",
    "shows-own-closed": "Ein Getreide-Auftrag läge mit seiner einzigen Getreidekante an einem Dorf.",
    "shows-grows": "Das neue Plättchen im goldenen Rahmen vergrößert ein Dorf mit einer 4.",
    "shows-completes": "Ein weiteres Plättchen kommt zum selben Dorf.",
    "shows-too-large": "Das neue Plättchen verbindet einen Wald aus 3 mit einem Wald aus 1 Plättchen.",
    "shows-closed-short": "Das neue Plättchen schließt die letzten offenen Getreidekanten mit Wiese.",
    "shows-flag-open": "Dieses Getreide mit Fahne ist noch offen und bringt noch nichts.",
    "shows-flag-closed": "Ein drittes Plättchen vergrößert das Gebiet und lässt keine Kante offen.",
    "shows-longest": "Von einem Gleis aus 3 und einem aus 2 Plättchen zählt nur das längere.",
    "shows-whole-game": (
        "Das Land aus der Einführung: drei erfüllte Vierer, geschlossenes Getreide mit Fahne, ein Fluss und "
        "ein Gleis mit offenem Auftrag."
    ),
    "shows-wide": "Zwei Plättchen voller Bäume.",
    "shows-narrow": "Ein schmaler Streifen über drei Plättchen ist der größere Wald.",
    "shows-any-neighbour": "Die Häuser des neuen Plättchens schließen ein Getreidegebiet mit Fahne.",
    "shows-hole": (
        "Sechs Plättchen bilden einen Ring. Ein Wald mit Fahne grenzt an das Loch in der Mitte und bringt "
        "noch nichts."
    ),
    "shows-just-closed": "Das vierte Plättchen eines Dorfes mit einer 4 lässt keine Kante offen.",
    "shows-ruins": "Ein Wald-Auftrag schließt die einzige offene Kante eines Dorfes mit einer 5.",
    "shows-hopeless": (
        "Drei Gleise münden in ein leeres Feld. Kein Gleis verzweigt sich, also passt keines hinein, und "
        "der Marker sitzt fest."
    ),
    "shows-shared": "Zwei Marker mit einer 5 stehen in einem Dorf, als das fünfte Plättchen kommt.",
    "shows-at-once": "Ein Wald aus 4 Plättchen liegt bereit, als ein Auftrag mit einer 5 kommt.",
}
