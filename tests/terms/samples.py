"""Made-up feedback for an imaginary insurer with a café."""

TEXTS = (
    *("The life insurance is expensive", "I bought life insurance", "Your life insurance covers my family"),
    *("The life insurance policy is confusing", "My life is busy", "It changed my life"),
    *("The smell is strong", "I noticed a smell in the lobby", "The smell of the coffee is strong"),
    *("The aroma is strong", "The aroma of the coffee fills the room"),
    *("The notification came late", "Notifications are broken", "I get no notifications", "Notifications are late"),
    "The notifcations never arrive",
    *("The university sent me here", "My university pays for it", "The universe is vast", "I study the universe"),
    *("The upload failed", "My upload is stuck", "The download failed", "My download is stuck"),
    *("The form is large", "The room is large", "The form is small", "The room is small"),
    *("The price is high", "The price went up", "The fee is high", "I paid a fee", "The discount was tiny"),
    *("I got a discount", "Shipping took a week", "The shipping was late", "The delivery was late"),
    *("The delivery took a week", "I cannot log in", "The login is broken", "I cannot log out", "Let me log out"),
    *("Write to jo@example.com about the claim", "Write to jo@example.com about the form"),
)
