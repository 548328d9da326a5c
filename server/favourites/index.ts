export { addFavourite, eraseFavourites, favouriteIds, listFavourites, removeFavourite } from './favourites'
