use crate::problem::codes;

codes! {
    /// Why a room turns a command down. The games have codes of their own.
    RoomError {
        NotAMember = 403 "Join the room first.",
        NotHost = 403 "Only the host can do that.",
        OnlyStandingIn = 403 "You only stand in for the host, who keeps the role.",
        Banned = 403 "The host has banned you from this room.",
        RoomLocked = 403 "The host has locked this room.",
        RoomNotFound = 404 "There is no room with that code.",
        NoSuchPlayer = 404 "That player is not in this room.",
        NoSuchItem = 404 "That answer or photo is not in this room.",
        SaveNotFound = 404 "That saved game is not there any more.",
        RoomFull = 409 "The room is full.",
        StaleStep = 409 "That round or phase is over.",
        NoGame = 409 "No game is running.",
        GameRunning = 409 "A game is running.",
        NotSeated = 409 "You have no seat in this game.",
        Paused = 409 "The game is paused.",
        TooFewPlayers = 409 "There are too few players for this game.",
        NoCountdown = 409 "No countdown is running.",
        NothingToSkip = 409 "There is nothing to skip.",
        NotYourself = 409 "You cannot do that to yourself.",
        NotAway = 409 "Only the seat of a player who is away can be handed over.",
        CannotTakeSeat = 409 "A seat goes to a member who has had none of their own in this game.",
        NotSavable = 409 "This game cannot be saved.",
        TooManySaves = 409 "You have too many saved games. Delete one first.",
        PhotosNotWanted = 409 "The next game is not played with photos.",
        TooManyPhotos = 409 "A player brings at most 20 photos.",
        NoPhotos = 409 "Add a photo first.",
        PhotosMissing = 409 "Not everybody has uploaded photos.",
    }
}
