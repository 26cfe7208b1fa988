"""The tutorial, and the cards on which new pieces explain themselves."""

from game.text import Entries

TEXT: Entries = {
    # The lessons
    "welcome": (
        "Willkommen! Wir bauen ein kleines Land. Das ist ein Auftragsplättchen. Sein Marker wünscht sich "
        "einen Wald aus 4 Plättchen."
    ),
    "touch": (
        "Schön! Dieser Auftrag wünscht sich einen Fluss aus 4 Plättchen. Jedes neue Plättchen muss das Land "
        "berühren."
    ),
    "turning": (
        "Jetzt ein Dorf aus 4. Du darfst jedes Plättchen drehen. Lass den Häusern oben rechts Platz zum "
        "Wachsen."
    ),
    "grow": (
        "Drei Aufträge warten, also kommen jetzt Landschaftsplättchen. Leg Bäume an Bäume, dann wächst der "
        "Wald."
    ),
    "lines": (
        "Fluss muss an Fluss und Gleis an Gleis. Alle anderen Kanten müssen nicht passen. Lass den Fluss "
        "weiterfließen!"
    ),
    "count": (
        "Dein Wald hat 2 Plättchen. Jedes zählt einmal, egal wie viele Bäume darauf stehen. Mach 3 daraus!"
    ),
    "exact": (
        "Noch eins! Ein Auftrag will genau seine Zahl. Springt der Wald von 3 Plättchen auf 5, ist der "
        "Auftrag verloren."
    ),
    "new-task": (
        "Hurra, 4 Punkte sind dir sicher! Nur noch zwei Aufträge warten, also kommt ein neuer: ein Gleis "
        "aus 6 Plättchen."
    ),
    "two-at-once": "Die besten Plättchen helfen doppelt. Dieses macht das Gleis länger und das Dorf größer.",
    "slip": (
        "Jetzt machen wir mit Absicht einen Fehler! Leg das Plättchen so, dass seine Häuser vom Dorf "
        "wegzeigen."
    ),
    "oops": (
        "Oje! Das Dorf ist mit 3 Plättchen eingeschlossen, sein Auftrag ist verloren. Zum Glück kannst du "
        "Züge zurücknehmen."
    ),
    "mend": "Der Auftrag ist wieder da! Dreh das Plättchen jetzt so, dass Häuser an Häuser stoßen.",
    "flag": (
        "Noch 4 Punkte! Und schau, eine Fahne. Sie bringt einen Punkt je Plättchen ihres Gebiets, aber nur, "
        "wenn es geschlossen ist."
    ),
    "close": (
        "Geschlossen heißt: Keine Getreidekante zeigt mehr auf ein leeres Feld. Dieses Plättchen füllt die "
        "letzte Lücke."
    ),
    "last": (
        "3 Punkte für die Fahne! Hier kommt das letzte Plättchen, gleich endet das Spiel. Schaffst du den "
        "Fluss?"
    ),
    "well-done": "Super, du kannst es!",
    "end": (
        "Punkte bringen Aufträge, geschlossene Fahnen, dein längstes Gleis und dein längster Fluss. Offene "
        "Aufträge kosten nichts."
    ),
    "real-game": (
        "Ein ganzes Spiel hat bis zu 70 Plättchen, und 100 Punkte sind ein guter Anfang. In einer Kampagne "
        "öffnen deine Punkte Schachteln mit neuen Plättchen."
    ),
    "stuck": "Du weißt nicht, wohin mit einem Plättchen? Die Glühbirne gibt dir einen Tipp.",
    # What to do next
    "begin-by-touch": "Tippe auf „Legen“, dann liegt das erste Plättchen.",
    "begin-by-mouse": "Klick auf das Plättchen in der Mitte, um es zu legen.",
    "begin-by-keys": "Drück Enter auf dem Feld oder „Legen“.",
    "choose-by-touch": "Tippe auf das goldene Feld.",
    "choose-by-mouse": "Zeig auf das goldene Feld.",
    "choose-by-keys": "Geh mit den Pfeilen oder N zum goldenen Feld.",
    "turn-by-touch": "Tippe es an, bis es so gedreht ist wie hier.",
    "turn-by-mouse": "Dreh es mit Rechtsklick oder R, bis es so aussieht.",
    "turn-by-keys": "Dreh es mit R, bis es so aussieht.",
    "place-by-touch": "Genau so! Tippe auf „Legen“.",
    "place-by-mouse": "Genau so! Klick auf das Feld, um es zu legen.",
    "place-by-keys": "Genau so! Drück Enter auf dem Feld oder „Legen“.",
    "undo-by-touch": "Tippe unten auf den Knopf mit diesem Pfeil.",
    "undo-by-mouse": "Klick unten auf den Knopf mit diesem Pfeil.",
    "undo-by-keys": "Nimm den Zug mit U zurück.",
    "first-choose": "Das ginge auch! Nimm diesmal bitte das goldene Feld.",
    "first-turn": "Fast! Dreh das Plättchen, bis es aussieht wie das kleine Bild.",
    "first-undo": "Retten wir erst das Dorf. Nimm deinen letzten Zug zurück.",
    "where": "Das goldene Feld: {cell}. So soll das Plättchen liegen: {edges}",
    "without-sight": (
        "Drück zum Start auf „Legen“. Später bringen dich der Tipp oder die Liste der Züge direkt zu jedem "
        "Zug."
    ),
    "wanted": "Der Zug dieser Lektion",
    "progress": "Geschaffte Lektionen",
    "skip": "Überspringen",
    # New pieces
    "new": "Neu: {name}",
    "got-it": "Alles klar",
    "crossing-title": "Kreuzende Linien",
    "crossing": "Hier kreuzen sich Gleis und Fluss. Beide laufen für sich weiter, und beide müssen passen.",
    "seven-title": "Ein Marker mit einer 7",
    "seven": "Ein großer Auftrag! Er verlangt genau 7 Plättchen und bringt 7 Punkte.",
}
