// Short model-written texts: just long enough to be scored, so that the tests stay quick.

export const GOAT = `My uncle bought a goat to keep the grass down. On the first morning it ate his hat, and on the second it ate the letter from the bank. He chased it around the yard with a broom until both of them were tired.

“Fine,” he said. “You deal with them.”

When the man from the bank came on Friday, the goat was waiting at the gate. We never heard about the loan again.`;

export const GOAT_RETOLD = `My aunt bought a goose to guard the garden. On the first morning it ate her glove, and on the second it ate the letter from the council. She chased it around the pond with a rake until both of them were tired. When the woman from the council came on Monday, the goose was waiting at the gate. We never heard about the fence again.`;

export const ORBIT = `The station turned slowly above Neptune while Commander Ilse counted the remaining oxygen cylinders. There were nine, and the relief ship was twelve days away. She switched off the heaters, sealed the laboratory, and told the computer to wake nobody. When the rescuers cut through the hull they found five sleepers breathing, and one empty suit hanging neatly beside the airlock.`;

export const DUTCH = `Er was eens een arme boer die drie zonen had. Op een dag stuurde hij de jongste naar het bos om hout te halen. Daar kwam de jongen een oude vrouw tegen, die hem om een stuk brood vroeg. Hij gaf haar alles wat hij had, en toen hij thuiskwam lag er een zak met goud op de tafel in de keuken.`;

export const ADVICE = `You should always check the pressure of your tyres before a long trip. The correct figure is usually printed inside the door. In my opinion most people also change their oil far too often, since modern engines do not need it. Cheap fuel is generally fine. The best advice is to read the manual, keep a torch in the glove box, and avoid dealers whenever you can.`;

/** @param {number} words roughly how many, in copies of the goat story */
export const long = (words) =>
  Array(Math.ceil(words / 75))
    .fill(GOAT)
    .join("\n\n");
