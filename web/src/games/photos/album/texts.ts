import { plural, texts } from "../../../i18n";

export const t = texts({
  en: {
    yours: "Your photos",
    mine: "My photos",
    invitation:
      "An odd lunch, a blurry pet, a view: bring photos that could be anybody’s. Pick them, or drop them here.",
    add: "Add photos",
    surprise: "Surprise me",
    justWatch: "No photos? Just watch",
    surpriseHint:
      "For a surprise, select lots of photos. A few are drawn at random, and you see them before they are sent.",
    privacy:
      "Others see a photo only during its round. Location and camera data are removed, and it is deleted after the game.",
    count: (count: number, most: number): string => `${count} of ${most}`,
    full: (most: number): string => `${most} photos is the limit. Remove one first.`,
    photo: (number: number): string => `Photo ${number}`,
    remove: (name: string): string => `Remove ${name}`,
    sending: (name: string): string => `Sending ${name}`,
    stillSending: (count: number): string => `Sending ${plural(count, "photo", "photos")}…`,
    confirm: (count: number): string => `Play with ${plural(count, "photo", "photos")}`,
    areIn: (count: number): string => `${plural(count, "photo", "photos")} uploaded`,
    uploaded: "uploaded",
    change: "Change",
    drawn: (count: number, of: number): string =>
      `${count} drawn from ${of}. Nothing has been sent yet: take out any that you want to keep to yourself.`,
    drawAgain: "Draw again",
    send: (count: number): string => `Send ${plural(count, "photo", "photos")}`,
    missing: (names: string): string => `Still to upload: ${names}`,
    allIn: "Everybody has uploaded.",
    fewerRounds: (rounds: number, wanted: number): string =>
      `Everybody has uploaded. There are photos for ${plural(rounds, "round", "rounds")}, not ${wanted}.`,
    uneven: "Some have too few photos for an even share. It is fairer if owners score nothing on their own photos.",
    ownersScoreNothing: "Let owners score nothing",
    withdrawHint:
      "You can withdraw a photo at any time. Nobody is told whose it was. If it is up right now, the round does not count.",
    noneLeft: "You have no photos in this game any more.",
    onShow: "up now",
  },
  de: {
    yours: "Deine Fotos",
    mine: "Meine Fotos",
    invitation:
      "Ein schräges Essen, ein verwackeltes Haustier, eine Aussicht: Nimm Fotos, die von allen sein könnten. Wähle sie aus oder zieh sie hierher.",
    add: "Fotos wählen",
    surprise: "Überrasch mich",
    justWatch: "Keine Fotos? Nur zuschauen",
    surpriseHint:
      "Für eine Überraschung wählst du ganz viele Fotos aus. Ein paar werden ausgelost, und du siehst sie vor dem Senden.",
    privacy:
      "Andere sehen ein Foto nur in seiner Runde. Orts- und Kameradaten werden entfernt, nach dem Spiel wird es gelöscht.",
    count: (count, most) => `${count} von ${most}`,
    full: (most) => `Mehr als ${most} Fotos gehen nicht. Entferne erst eins.`,
    photo: (number) => `Foto ${number}`,
    remove: (name) => `${name} entfernen`,
    sending: (name) => `${name} wird gesendet`,
    stillSending: (count) => `Sende ${plural(count, "Foto", "Fotos")} …`,
    confirm: (count) => `Mit ${plural(count, "Foto", "Fotos")} spielen`,
    areIn: (count) => `${plural(count, "Foto", "Fotos")} hochgeladen`,
    uploaded: "hochgeladen",
    change: "Ändern",
    drawn: (count, of) =>
      `${count} aus ${of} ausgelost. Noch ist nichts gesendet: Nimm heraus, was du für dich behalten willst.`,
    drawAgain: "Neu auslosen",
    send: (count) => `${plural(count, "Foto", "Fotos")} senden`,
    missing: (names) => `Noch nicht hochgeladen: ${names}`,
    allIn: "Alle haben hochgeladen.",
    fewerRounds: (rounds, wanted) =>
      `Alle haben hochgeladen. Die Fotos reichen für ${plural(rounds, "Runde", "Runden")} statt ${wanted}.`,
    uneven:
      "Manche haben zu wenige Fotos, um gleich oft dranzukommen. Fairer ist es, wenn eigene Fotos keine Punkte bringen.",
    ownersScoreNothing: "Eigene Fotos nicht zählen",
    withdrawHint:
      "Du kannst ein Foto jederzeit zurückziehen. Niemand erfährt, von wem es war. Wird es gerade gezeigt, zählt die Runde nicht.",
    noneLeft: "Du hast keine Fotos mehr in diesem Spiel.",
    onShow: "im Bild",
  },
  nl: {
    yours: "Jouw foto’s",
    mine: "Mijn foto’s",
    invitation:
      "Een rare lunch, een wazig huisdier, een uitzicht: neem foto’s die van iedereen kunnen zijn. Kies ze of sleep ze hierheen.",
    add: "Foto’s kiezen",
    surprise: "Verras me",
    justWatch: "Geen foto’s? Kijk mee",
    surpriseHint:
      "Selecteer voor een verrassing heel veel foto’s. Er worden er een paar geloot, en je ziet ze voordat ze worden verstuurd.",
    privacy:
      "Anderen zien een foto alleen tijdens zijn ronde. Locatie- en cameragegevens worden gewist, en na het spel wordt hij verwijderd.",
    count: (count, most) => `${count} van ${most}`,
    full: (most) => `Meer dan ${most} foto’s kan niet. Verwijder er eerst een.`,
    photo: (number) => `Foto ${number}`,
    remove: (name) => `${name} verwijderen`,
    sending: (name) => `${name} wordt verstuurd`,
    stillSending: (count) => `${plural(count, "foto", "foto’s")} versturen…`,
    confirm: (count) => `Speel met ${plural(count, "foto", "foto’s")}`,
    areIn: (count) => `${plural(count, "foto", "foto’s")} geüpload`,
    uploaded: "geüpload",
    change: "Wijzigen",
    drawn: (count, of) =>
      `${count} geloot uit ${of}. Er is nog niets verstuurd: haal weg wat je voor jezelf wilt houden.`,
    drawAgain: "Opnieuw loten",
    send: (count) => `${plural(count, "foto", "foto’s")} versturen`,
    missing: (names) => `Nog niet geüpload: ${names}`,
    allIn: "Iedereen heeft geüpload.",
    fewerRounds: (rounds, wanted) =>
      `Iedereen heeft geüpload. Er zijn foto’s voor ${plural(rounds, "ronde", "rondes")} in plaats van ${wanted}.`,
    uneven:
      "Sommigen hebben te weinig foto’s om even vaak aan bod te komen. Het is eerlijker als eigen foto’s geen punten opleveren.",
    ownersScoreNothing: "Eigen foto’s niet meetellen",
    withdrawHint:
      "Je kunt een foto altijd terugtrekken. Niemand hoort van wie hij was. Is hij nu in beeld, dan telt de ronde niet.",
    noneLeft: "Je hebt geen foto’s meer in dit spel.",
    onShow: "in beeld",
  },
});
