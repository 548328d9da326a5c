export { addFavourite, favouriteIds, listFavourites, removeFavourite } from './favourites'
