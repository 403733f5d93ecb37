// Stories to try the page with. They are model-written, and no model was trained on them.

export const STORY = {
  title: "The Tuner",
  question: "Did anyone in your family play the piano? Tell us their story.",
  text: `The piano tuner came every April, and every April my mother told him that nobody played.

“Still wants tuning,” Mr. Okafor would say, and take off his shoes.

It had been my father’s piano. After the funeral she put a fern on the lid, then the post, then a photograph of him squinting on a beach. Each spring Mr. Okafor moved these things to the floor, worked for an hour, and put them back exactly as they had been. He never sent a bill. He said my father had paid in advance.

There were a number of other people who came to the house in those years, and various things were done about the roof and the gutters, which was generally considered to be really quite necessary at the time, although I do not actually remember very much about any of that now.

The year I was eleven, he left one key wrong. It was the D above middle C, and it was so sour that the cat left the room. I found it by accident, dusting. My mother heard it from the kitchen.

“Do that again,” she said.

I did it again. She came in with flour on her wrists and pressed it herself. She tried the notes on either side. Then she moved the fern, sat down on the very edge of the stool, and played eight bars of something slow, just to hear how bad it was. It was terrible. Every time the tune came home, it stepped on that D like a rake.

She played until the bread burned.

He came back on Monday, full of apologies, and fixed it. By Friday an F had gone. It went on like that all summer, one bad note after another, and my mother practised every evening so that she could tell him precisely what was the matter. By September she had three pupils.

I was forty when I saw his name in the paper and went to the service. His daughter had his ledgers out on a table, fifty years of pianos in small green handwriting. I looked us up. My father had never paid for anything in advance in his life; he had died owing for two visits.

Under the April I was eleven, there was one line.

D4, lowered a quarter tone. Worth a try.`,
};

export const PAIR = [
  {
    title: "The Ferryman’s Coin",
    text: `There was once a ferryman so poor that he patched his boat with his own shirt. One stormy night an old woman knocked at his door and begged to be taken across the river. She had nothing to pay him with. The ferryman grumbled, but he lit his lantern and rowed her over.

On the far bank she gave him a flat grey pebble and told him to keep it in his purse. In the morning the pebble had turned to gold.

His rich brother heard the story and waited by the river for the next storm. When the old woman came, he demanded a whole sack of pebbles before he would lift an oar. She gave them gladly. Halfway across, the stones turned to gold, and the boat sank under the weight. The brother swam home with nothing, and the ferryman never patched his boat again.`,
  },
  {
    title: "Night Fare",
    text: `Dina’s taxi was held together with tape, and she was two months behind on the rent. At three in the morning, in the worst storm of the year, an old woman knocked on her window and begged to be taken across the river. She had no money. Dina grumbled, switched off the meter, and drove her over the bridge anyway.

When the woman got out she handed Dina a crumpled bus ticket and told her to keep it in her purse. By breakfast it was a winning lottery ticket.

Her brother heard about it and sat at the same corner every wet night for a year. When the old woman finally appeared, he locked the doors and demanded a hundred tickets up front. He got them. They were all parking tickets, all in his name, and the city took his car. Dina bought it at the auction.`,
  },
];
